import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { ConsoleFiltersQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import {
  Badge,
  Card,
  type Column,
  Field,
  Page,
  PagedTable,
  useDebounced,
  usePager,
} from '../../ui/index.js';
import { RestoreButton } from './history.js';
import { StatusBadge, useLiveStatus } from './status.js';
import { filterAddress } from './text.js';

const Filters = graphql(`
  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {
    filters(search: $search, deleted: $deleted, first: 50, after: $after) {
      nodes {
        slug name kind attribute status proposed version
        group { name }
        bindings(first: 3) { path }
      }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

type Row = ConsoleFiltersQuery['filters']['nodes'][number];

function placesOf({ bindings }: Row): ReactNode {
  if (bindings.length === 0) return <span className="muted">Nowhere yet</span>;
  const places = bindings.slice(0, 2).map(({ path }) => path || 'Whole catalog');
  return places.join(', ') + (bindings.length > 2 ? ' and more' : '');
}

const liveColumns: Column<Row>[] = [
  {
    header: 'Filter',
    cell: (filter) => (
      <>
        <Link href={filterAddress(filter.slug)}>{filter.name}</Link>{' '}
        {filter.proposed && <Badge>Proposed</Badge>}
      </>
    ),
  },
  { header: 'Kind', cell: ({ kind }) => (kind === 'RANGE' ? 'Range' : 'Checkboxes') },
  { header: 'Values from', cell: ({ attribute }) => attribute ?? <Badge tone="info">Rules</Badge> },
  { header: 'Group', cell: ({ group }) => group?.name },
  { header: 'Shown in', cell: placesOf },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
];

const deletedColumns: Column<Row>[] = [
  { header: 'Filter', cell: ({ name }) => name },
  { header: 'Slug', cell: ({ slug }) => <code>{slug}</code> },
  {
    header: 'Action',
    // Deleting made the newest version, so the one before it is the filter as it last stood.
    cell: ({ slug, version }) => <RestoreButton slug={slug} version={version - 1} />,
  },
];

function FilterTable({ search, deleted }: { search: string; deleted: boolean }): ReactNode {
  const pager = usePager(search);
  const query = useApiQuery(
    Filters,
    { search, deleted, after: pager.after },
    { keepPrevious: true },
  );
  return (
    <PagedTable
      label="Filters"
      query={query}
      pageIn={({ filters }) => filters}
      pager={pager}
      rowKey={({ slug }) => slug}
      columns={deleted ? deletedColumns : liveColumns}
      empty="No filters found."
    />
  );
}

export function FilterListPage(): ReactNode {
  const [text, setText] = useState('');
  const [deleted, setDeleted] = useState(false);
  const search = useDebounced(text);
  useLiveStatus(Filters);
  return (
    <Page
      title="Filters"
      description="What shoppers can narrow a listing by."
      actions={
        <Link href="/filters/new" className="button primary">
          New filter
        </Link>
      }
    >
      <Card>
        <div className="heading">
          <Field label="Find a filter">
            <input type="search" value={text} onChange={(event) => setText(event.target.value)} />
          </Field>
          <label className="row">
            <input type="checkbox" checked={deleted} onChange={() => setDeleted(!deleted)} />
            Show deleted filters
          </label>
        </div>
        {/* Keyed, or live filters would stay on show with Restore buttons while the others load. */}
        <FilterTable key={String(deleted)} search={search} deleted={deleted} />
      </Card>
    </Page>
  );
}
