import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { graphql } from '../../generated/index.js';
import { formatDate, formatMoney } from '../../shared/format.js';
import { hasSession, shopper } from '../api.js';
import { Empty, Heading, Loaded, nextCursor, ShowMore } from '../states.js';
import { STATES } from './order-words.js';

const MyOrders = graphql(`
  query ShopMyOrders($after: String) {
    myOrders(after: $after) {
      nodes { id number state placedAt total { amount currency } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

export function OrdersPage(): ReactElement {
  const query = useInfiniteQuery({
    queryKey: ['orders'],
    queryFn: async ({ pageParam: after }) =>
      hasSession() ? (await shopper.request(MyOrders, { after })).myOrders : null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => nextCursor(page?.pageInfo),
  });
  return (
    <>
      <Heading>Orders</Heading>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.nodes.length ? (
            <ul className="lines">
              {pages
                .flatMap((page) => page?.nodes ?? [])
                .map(({ id, number, state, placedAt, total }) => (
                  <li key={id} className="spread">
                    <Link href={`/orders/${id}`}>Order {number}</Link>
                    <span className="muted">
                      {formatDate(placedAt)} · {STATES[state]}
                    </span>
                    <span className="price">{formatMoney(total)}</span>
                  </li>
                ))}
            </ul>
          ) : (
            <Empty>You have no orders yet.</Empty>
          )
        }
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
