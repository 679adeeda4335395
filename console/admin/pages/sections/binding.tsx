import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { useAction, useApiQuery } from '../../api.js';
import { Empty, ErrorNotice, Field, OrderButtons, Unsaved, useDebounced } from '../../ui/index.js';
import { filterAddress } from '../filters/text.js';

const Choices = graphql(`
  query ConsoleFilterChoices($search: String) {
    filters(search: $search, first: 250) { nodes { slug name group { name } } }
  }
`);

const Bind = graphql(`
  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {
    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {
      userErrors { message }
    }
  }
`);

const OFFERED_FILTERS = 24;

interface BoundFilter {
  slug: string;
  name: string;
  group?: { name: string } | null;
}

export interface Binding {
  filters: BoundFilter[];
  tooltip: string;
  version?: number | null;
}

function FilterPicker({
  bound,
  onPick,
}: {
  bound: BoundFilter[];
  onPick(filter: BoundFilter): void;
}): ReactNode {
  const [text, setText] = useState('');
  const query = useApiQuery(Choices, { search: useDebounced(text) }, { keepPrevious: true });
  const offered = query.data?.filters.nodes.filter(
    ({ slug }) => !bound.some((filter) => filter.slug === slug),
  );
  return (
    <div className="stack tight">
      <Field label="Add a filter">
        <input
          type="search"
          placeholder="Search by name"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <ErrorNotice error={query.error} />
      <div className="row">
        {offered?.length === 0 && <span className="muted">No other filters found.</span>}
        {offered?.slice(0, OFFERED_FILTERS).map((filter) => (
          <button
            key={filter.slug}
            type="button"
            className="chip"
            aria-label={`Add ${filter.name}`}
            onClick={() => onPick(filter)}
          >
            + {filter.name}
          </button>
        ))}
      </div>
    </div>
  );
}

function BoundFilters({
  filters,
  onChange,
}: {
  filters: BoundFilter[];
  onChange(filters: BoundFilter[]): void;
}): ReactNode {
  return (
    <>
      {filters.length === 0 && <Empty>No filters are shown here.</Empty>}
      <ol className="plain bound">
        {filters.map((filter, index) => (
          <li key={filter.slug}>
            <Link href={filterAddress(filter.slug)}>{filter.name}</Link>
            <span className="muted">{filter.group?.name}</span>
            <OrderButtons name={filter.name} items={filters} index={index} onChange={onChange} />
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${filter.name}`}
              onClick={() => onChange(filters.toSpliced(index, 1))}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

interface Props {
  path: string;
  saved: Binding;
  overrides: boolean;
}

export function BindingForm({ path, saved, overrides }: Props): ReactNode {
  const [edits, setEdits] = useState<Binding | null>(null);
  const binding = edits ?? saved;
  const { filters, tooltip, version } = binding;
  const setFilters = (next: BoundFilter[]): void => setEdits({ ...binding, filters: next });
  const bind = useAction(Bind);
  const save = (slugs: string[] | null): void =>
    bind.mutate(
      {
        section: path || null,
        filters: slugs,
        tooltip: path && slugs ? tooltip || null : undefined,
        version,
      },
      { onSuccess: () => setEdits(null) },
    );
  return (
    <>
      <BoundFilters filters={filters} onChange={setFilters} />
      <FilterPicker bound={filters} onPick={(filter) => setFilters([...filters, filter])} />
      {path && (
        <Field label="Tooltip for the whole panel">
          <input
            value={tooltip}
            onChange={(event) => setEdits({ ...binding, tooltip: event.target.value })}
          />
        </Field>
      )}
      <ErrorNotice error={bind.error} />
      <div className="row end save-bar">
        <span role="status" className="muted">
          {edits ? <Unsaved /> : bind.isSuccess && 'Saved'}
        </span>
        {edits && (
          <button type="button" onClick={() => setEdits(null)}>
            Discard
          </button>
        )}
        {overrides && (
          <button type="button" onClick={() => save(null)}>
            Inherit again
          </button>
        )}
        <button
          type="button"
          className="primary"
          disabled={!edits || bind.isPending}
          onClick={() => save(filters.map(({ slug }) => slug))}
        >
          Save filters
        </button>
      </div>
    </>
  );
}
