import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams, useSearchParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { useAction, useApiQuery } from '../../api.js';
import { ConfirmButton, Empty, ErrorNotice, Loaded, Page, Unsaved } from '../../ui/index.js';
import { RuleValues } from '../rules/rule-values.js';
import { AttributeValues } from './attribute-values.js';
import { type Draft, draftOf, inputOf, type SavedFilter } from './draft.js';
import { FilterHistory } from './history.js';
import { FilterSettings } from './settings.js';
import { StatusBadge, useLiveStatus } from './status.js';
import { filterAddress } from './text.js';

const Filter = graphql(`
  query ConsoleFilter($slug: String!) {
    filter(slug: $slug) {
      slug name kind attribute tooltip unit status failure version
      group { slug }
      values { slug label rule tooltip swatch }
      valueDetails { slug label tooltip swatch }
      bindings(first: 1) { path }
    }
  }
`);

const Save = graphql(`
  mutation ConsoleFilterSave($input: FilterSaveInput!) {
    filterSave(input: $input) { filter { slug version } userErrors { message } }
  }
`);

const Delete = graphql(`
  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {
    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }
  }
`);

function Notices({
  filter,
  edits,
  discard,
}: {
  filter: SavedFilter;
  edits: Draft | null;
  discard(): void;
}): ReactNode {
  return (
    <>
      {filter.failure && <p className="notice bad">{filter.failure}</p>}
      {edits && edits.version !== filter.version && (
        <div className="notice warn heading">
          Version {filter.version} was saved while you were editing.
          <button type="button" onClick={discard}>
            Discard my changes and load it
          </button>
        </div>
      )}
      {filter.bindings.length === 0 && (
        <p className="notice">
          No section shows this filter yet. <Link href="/sections">Choose where it appears</Link>.
        </p>
      )}
    </>
  );
}

interface DeleteProps {
  filter: SavedFilter;
  onDelete(target: { slug: string; expectedVersion: number }): void;
}

function DeleteButton({ filter: { name, slug, version }, onDelete }: DeleteProps): ReactNode {
  return (
    <ConfirmButton
      question={`Delete ${name} from every section?`}
      onConfirm={() => onDelete({ slug, expectedVersion: version })}
    >
      Delete
    </ConfirmButton>
  );
}

function FilterForm({ filter }: { filter?: SavedFilter }): ReactNode {
  const [, navigate] = useLocation();
  const [parameters] = useSearchParams();
  const [blank] = useState(draftOf);
  // Until something is edited the form follows the saved filter, and so shows a restore at once.
  const [edits, setEdits] = useState<Draft | null>(null);
  const draft = edits ?? (filter ? draftOf(filter) : blank);
  const change = (changes: Partial<Draft>): void => setEdits({ ...draft, ...changes });
  const remove = useAction(Delete, () => navigate('/filters', { replace: true }));
  const save = useAction(Save, ({ filterSave }) => {
    if (!filter && filterSave.filter)
      navigate(filterAddress(filterSave.filter.slug), { replace: true });
  });
  const submit = (): void =>
    save.mutate(
      { input: inputOf(draft) },
      {
        // What was typed while the save ran stays, as an edit of the new version.
        onSuccess: ({ filterSave: { filter: saved } }) =>
          setEdits((latest) =>
            latest && saved && latest !== draft ? { ...latest, version: saved.version } : null,
          ),
      },
    );
  const actions = (
    <>
      <span role="status" className="row">
        {edits && <Unsaved />}
        {filter && <StatusBadge status={filter.status} />}
      </span>
      {filter && <DeleteButton filter={filter} onDelete={remove.mutate} />}
      <button type="submit" form="filter" className="primary" disabled={save.isPending}>
        Save filter
      </button>
    </>
  );
  return (
    <Page title={filter?.name ?? 'New filter'} actions={actions}>
      <ErrorNotice error={save.error ?? remove.error} />
      {filter && !save.isPending && (
        <Notices filter={filter} edits={edits} discard={() => setEdits(null)} />
      )}
      <form
        id="filter"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <FilterSettings draft={draft} onChange={change} />
      </form>
      {draft.source === 'rules' && (
        <RuleValues
          filter={filter?.slug}
          values={draft.values}
          firstOpen={parameters.get('value')}
          onChange={(values) => change({ values })}
        />
      )}
      {draft.source === 'attribute' && filter?.attribute && (
        <AttributeValues
          slug={filter.slug}
          details={draft.details}
          onChange={(details) => change({ details })}
        />
      )}
      {filter && <FilterHistory slug={filter.slug} current={filter.version} />}
    </Page>
  );
}

export function NewFilterPage(): ReactNode {
  return <FilterForm />;
}

export function FilterPage(): ReactNode {
  const { slug } = useParams<{ slug: string }>();
  useLiveStatus(Filter, slug);
  return (
    <Loaded query={useApiQuery(Filter, { slug })}>
      {({ filter }) =>
        filter ? (
          <FilterForm key={slug} filter={filter} />
        ) : (
          <Page title="Filter not found">
            <Empty>
              It may have been deleted. <Link href="/filters">See all filters</Link>.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
