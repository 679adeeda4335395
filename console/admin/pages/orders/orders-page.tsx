import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { OrderState } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatMoney } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import {
  Card,
  Field,
  Input,
  inWords,
  Page,
  PagedTable,
  Status,
  useDebounced,
  usePager,
} from '../../ui/index.js';
import { stateTones } from './order-states.js';

const Orders = graphql(`
  query OfficeOrders($search: String, $state: OrderState, $after: String) {
    orders(search: $search, state: $state, first: 25, after: $after) {
      nodes { id number state placedAt contact { email } total { amount currency } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const states = Object.keys(stateTones) as OrderState[];

export function OrdersPage(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const text = parameters.get('search') ?? '';
  const state = states.find((known) => known === parameters.get('state'));
  const narrow = (change: object) =>
    setParameters({ search: text, state: state ?? '', ...change }, { replace: true });
  const search = useDebounced(text.trim());
  const pager = usePager(`${state} ${search}`);
  const query = useApiQuery(
    Orders,
    { search: search || null, state, after: pager.after },
    { keepPrevious: true, refetchInterval: 10_000 },
  );
  return (
    <Page title="Orders" description="Newest first.">
      <Card>
        <div className="grid">
          <Input
            label="Search"
            type="search"
            placeholder="Order number or whole email address"
            value={text}
            onChange={(event) => narrow({ search: event.target.value })}
          />
          <Field label="State">
            <select value={state ?? ''} onChange={(event) => narrow({ state: event.target.value })}>
              <option value="">Any</option>
              {states.map((each) => (
                <option key={each} value={each}>
                  {inWords(each)}
                </option>
              ))}
            </select>
          </Field>
        </div>
        <PagedTable
          label="Orders"
          query={query}
          pageIn={({ orders }) => orders}
          pager={pager}
          rowKey={({ id }) => id}
          empty={search || state ? 'No order matches.' : 'No orders yet.'}
          columns={[
            {
              header: 'Order',
              cell: ({ id, number }) => <Link href={`/orders/${id}`}>{number}</Link>,
            },
            {
              header: 'State',
              cell: (order) => <Status value={order.state} tones={stateTones} />,
            },
            { header: 'Buyer', cell: ({ contact }) => contact?.email },
            { header: 'Placed', cell: ({ placedAt }) => formatDateTime(placedAt) },
            { header: 'Total', numeric: true, cell: ({ total }) => formatMoney(total) },
          ]}
        />
      </Card>
    </Page>
  );
}
