import type { ReactNode } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatNumber } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import { Badge, Card, Loaded, Page, Table } from '../../ui/index.js';
import { DeadLetters } from './dead-letters.js';

const Queues = graphql(`
  query OfficeQueues { queues { topic consumer waiting dead } }
`);

export function QueuesPage(): ReactNode {
  const query = useApiQuery(Queues, {}, { refetchInterval: 5000 });
  return (
    <Page title="Queues" description="Background work that has yet to be done.">
      <DeadLetters />
      <Card title="Queue depth">
        <Loaded query={query}>
          {({ queues }) => (
            <Table
              label="Queue depth"
              rows={queues.toSorted((a, b) => b.waiting - a.waiting)}
              rowKey={({ topic, consumer }) => `${topic} ${consumer}`}
              empty="Nothing is waiting."
              columns={[
                { header: 'Event', cell: ({ topic }) => topic },
                { header: 'Handled by', cell: ({ consumer }) => consumer },
                { header: 'Waiting', numeric: true, cell: ({ waiting }) => formatNumber(waiting) },
                {
                  header: 'Dead',
                  numeric: true,
                  cell: ({ dead }) =>
                    dead > 0 ? <Badge tone="bad">{formatNumber(dead)}</Badge> : 0,
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
