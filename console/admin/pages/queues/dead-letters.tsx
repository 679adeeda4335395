import type { ReactNode } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatNumber } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import { Card, ErrorNotice, PagedTable, usePager } from '../../ui/index.js';

const Letters = graphql(`
  query OfficeDeadLetters($after: String) {
    deadLetters(first: 20, after: $after) {
      nodes { id topic consumer payload attempts error failedAt }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const Replay = graphql(`
  mutation OfficeDeadLettersReplay($ids: [ID!]) { deadLettersReplay(ids: $ids) { replayed } }
`);

export function DeadLetters(): ReactNode {
  const pager = usePager();
  const query = useApiQuery(
    Letters,
    { after: pager.after },
    { refetchInterval: 5000, keepPrevious: true },
  );
  const replay = useAction(Replay);
  return (
    <Card
      title="Dead letters"
      description="Events that failed every attempt. Fix the cause, then replay them."
      actions={
        Boolean(query.data?.deadLetters.nodes.length) && (
          <button type="button" onClick={() => replay.mutate({})}>
            Replay all
          </button>
        )
      }
    >
      <ErrorNotice error={replay.error} />
      {replay.data && (
        <p className="notice good" role="status">
          Queued again: {formatNumber(replay.data.deadLettersReplay.replayed)}.
        </p>
      )}
      <PagedTable
        label="Dead letters"
        query={query}
        pageIn={({ deadLetters }) => deadLetters}
        pager={pager}
        rowKey={({ id }) => id}
        empty="No dead letters."
        columns={[
          {
            header: 'Event',
            cell: ({ topic, consumer }) => (
              <>
                {topic}
                <p className="muted">{consumer}</p>
              </>
            ),
          },
          {
            header: 'Error',
            cell: ({ error, payload }) => (
              <details>
                <summary>{error}</summary>
                <pre>{payload}</pre>
              </details>
            ),
          },
          { header: 'Failed', cell: ({ failedAt }) => formatDateTime(failedAt) },
          { header: 'Attempts', numeric: true, cell: ({ attempts }) => attempts },
          {
            header: 'Actions',
            numeric: true,
            cell: ({ id }) => (
              <button type="button" onClick={() => replay.mutate({ ids: [id] })}>
                Replay
              </button>
            ),
          },
        ]}
      />
    </Card>
  );
}
