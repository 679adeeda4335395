import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatNumber } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import { Card, NewButton, Page, PagedTable, Status, usePager } from '../../ui/index.js';
import { Activity } from './activity.js';
import { SaleForm } from './sale-form.js';
import { saleTones } from './sale-page.js';

const Sales = graphql(`
  query OfficeSales($after: String) {
    sales(after: $after) {
      nodes { id name status startsAt endsAt itemCount }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

export function SalesPage(): ReactNode {
  const [creating, setCreating] = useState(false);
  const pager = usePager();
  const query = useApiQuery(Sales, { after: pager.after }, { keepPrevious: true });
  return (
    <Page
      title="Sales"
      description="Prices that hold for a time. Open a sale to watch its orders and stock."
      actions={<NewButton onOpen={() => setCreating(true)}>New sale</NewButton>}
    >
      {creating && <SaleForm close={() => setCreating(false)} />}
      <Card>
        <PagedTable
          label="Sales"
          query={query}
          pageIn={({ sales }) => sales}
          pager={pager}
          rowKey={({ id }) => id}
          empty="No sales yet."
          columns={[
            {
              header: 'Sale',
              cell: ({ id, name }) => <Link href={`/sales/${id}`}>{name}</Link>,
            },
            {
              header: 'Status',
              cell: ({ status }) => <Status value={status} tones={saleTones} />,
            },
            { header: 'Starts', cell: ({ startsAt }) => formatDateTime(startsAt) },
            { header: 'Ends', cell: ({ endsAt }) => formatDateTime(endsAt) },
            {
              header: 'Variants',
              numeric: true,
              cell: ({ itemCount }) => formatNumber(itemCount),
            },
          ]}
        />
      </Card>
      <Activity />
    </Page>
  );
}
