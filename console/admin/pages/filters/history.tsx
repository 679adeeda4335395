import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDateTime } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import { Badge, Card, ErrorNotice, Loaded } from '../../ui/index.js';

const PAGE_SIZE = 5;

const History = graphql(`
  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {
    filter(slug: $slug) {
      history(first: $first, before: $before) {
        version savedAt savedBy deleted name attribute
        values { slug label rule }
      }
    }
  }
`);

const Restore = graphql(`
  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {
    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {
      userErrors { message }
    }
  }
`);

interface RestoreProps {
  slug: string;
  version: number;
  expectedVersion?: number;
}

export function RestoreButton(variables: RestoreProps): ReactNode {
  const restore = useAction(Restore);
  return (
    <div className="stack tight start">
      <button type="button" disabled={restore.isPending} onClick={() => restore.mutate(variables)}>
        Restore version {variables.version}
      </button>
      <ErrorNotice error={restore.error} />
    </div>
  );
}

export function FilterHistory({ slug, current }: { slug: string; current: number }): ReactNode {
  const [before, setBefore] = useState<number | null>(null);
  const query = useApiQuery(History, { slug, first: PAGE_SIZE, before }, { keepPrevious: true });
  const oldest = query.data?.filter?.history.at(-1)?.version ?? 1;
  return (
    <Card title="History" description="Restoring saves an earlier version as the newest.">
      <Loaded query={query}>
        {({ filter }) =>
          filter?.history.map((entry) => (
            <details key={entry.version} className="version">
              <summary>
                <strong>Version {entry.version}</strong>{' '}
                <span className="muted">
                  {formatDateTime(entry.savedAt)} by {entry.savedBy}
                </span>{' '}
                {entry.version === current && <Badge tone="info">Current</Badge>}
                {entry.deleted && <Badge tone="bad">Deleted</Badge>}
              </summary>
              <div className="stack tight">
                <p>
                  {entry.name}, from {entry.attribute ?? 'rules'}
                </p>
                {entry.values.map((value) => (
                  <p key={value.slug}>
                    {value.label}: <code>{value.rule}</code>
                  </p>
                ))}
                {entry.version !== current && !entry.deleted && (
                  <RestoreButton slug={slug} version={entry.version} expectedVersion={current} />
                )}
              </div>
            </details>
          ))
        }
      </Loaded>
      {(before !== null || oldest > 1) && (
        <div className="row end">
          <button type="button" disabled={before === null} onClick={() => setBefore(null)}>
            Newest
          </button>
          <button type="button" disabled={oldest <= 1} onClick={() => setBefore(oldest)}>
            Older
          </button>
        </div>
      )}
    </Card>
  );
}
