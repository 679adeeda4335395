import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Card, Empty, ErrorNotice, Loaded, Page } from '../../ui/index.js';
import { BindingForm } from './binding.js';
import { type Branch, loadMarks, loadOutline, type Marks, parentPath } from './outline.js';
import { SectionTree } from './tree.js';

const CatalogFilters = graphql(`
  query ConsoleCatalogFilters {
    catalogFilters { slug name group { name } }
    filterBindings(first: 1) { path version }
  }
`);

const SectionFilters = graphql(`
  query ConsoleSectionFilters($path: String!) {
    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }
  }
`);

function CatalogPanel(): ReactNode {
  return (
    <Card
      title="Whole catalog"
      description="Sections show these filters unless they have their own."
    >
      <Loaded query={useApiQuery(CatalogFilters, {})}>
        {({ catalogFilters: filters, filterBindings: [first] }) => (
          <BindingForm
            path=""
            overrides={false}
            saved={{ filters, tooltip: '', version: first?.path === '' ? first.version : null }}
          />
        )}
      </Loaded>
    </Card>
  );
}

interface Props {
  path: string;
  outline: Map<string, Branch>;
  marks: Marks;
}

function describeOrigin({ path, outline, marks }: Props): string {
  if (marks.get(path) === 'own')
    return 'Overrides what it would inherit, here and in the sections below.';
  let giver = parentPath(path);
  while (giver && !marks.has(giver)) giver = parentPath(giver);
  const additions = marks.has(path) ? ', and adds filters that an import proposed' : '';
  return `Inherits from ${outline.get(giver)?.name}${additions}. Saving a change gives it its own filters.`;
}

function SectionPanel(props: Props): ReactNode {
  const { path, outline, marks } = props;
  return (
    <Card title={outline.get(path)?.name} description={describeOrigin(props)}>
      <Loaded query={useApiQuery(SectionFilters, { path })}>
        {({ section }) =>
          section?.filters ? (
            <BindingForm
              path={path}
              overrides={marks.get(path) === 'own'}
              saved={{
                filters: section.filters,
                tooltip: section.filtersTooltip ?? '',
                version: section.filtersVersion,
              }}
            />
          ) : (
            <Empty>There is no section at {path}.</Empty>
          )
        }
      </Loaded>
    </Card>
  );
}

export function SectionsPage(): ReactNode {
  const path = useSearchParams()[0].get('section') ?? '';
  const outlineQuery = useQuery({ queryKey: ['outline'], queryFn: loadOutline });
  const marksQuery = useQuery({ queryKey: ['marks'], queryFn: loadMarks });
  const marks: Marks = marksQuery.data ?? new Map();
  return (
    <Page
      title="Sections"
      description="Choose the filters that each section shows, and their order."
    >
      <ErrorNotice error={marksQuery.error} />
      <Loaded query={outlineQuery}>
        {(outline) => (
          <div className="split">
            <Card>
              <SectionTree outline={outline} marks={marks} selected={path} />
            </Card>
            {path ? (
              <SectionPanel key={path} path={path} outline={outline} marks={marks} />
            ) : (
              <CatalogPanel />
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
