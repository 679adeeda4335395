import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Card, Chart, Loaded, PeriodSelect } from '../../ui/index.js';

const OrderActivity = graphql(`
  query OfficeActivity($minutes: Int!, $saleId: ID) {
    orderActivity(minutes: $minutes, buckets: 60, saleId: $saleId) { at orders available }
  }
`);

export function Activity({ saleId }: { saleId?: string }): ReactNode {
  const [minutes, setMinutes] = useState(30);
  const query = useApiQuery(
    OrderActivity,
    { minutes, saleId },
    { refetchInterval: minutes * 100, keepPrevious: true },
  );
  return (
    <Card title="Live activity" actions={<PeriodSelect minutes={minutes} onChange={setMinutes} />}>
      <Loaded query={query}>
        {({ orderActivity: points }) => (
          <div className="columns">
            <Chart
              title={saleId ? 'Orders' : 'Orders in the whole shop'}
              points={points}
              series={[{ name: 'Placed', colour: 'blue', value: ({ orders }) => orders }]}
            />
            {points.some(({ available }) => available !== null) && (
              <Chart
                title="Stock"
                level
                points={points}
                series={[
                  { name: 'Available', colour: 'green', value: ({ available }) => available ?? 0 },
                ]}
              />
            )}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
