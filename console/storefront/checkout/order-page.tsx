import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import type { ShopOrderFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatDateTime } from '../../shared/format.js';
import { hasSession, queries, shopper } from '../api.js';
import { Heading, Loaded, NotFound } from '../states.js';
import { EVENTS, STATES } from './order-words.js';
import { PaymentChoice } from './payment-choice.js';
import { Totals } from './totals.js';

graphql(`
  fragment ShopOrder on Order {
    id
    number
    state
    lines { variantId name quantity unitPrice { amount currency } }
    discount { amount currency }
    shipping { amount currency }
    tax { amount currency }
    taxIncluded
    total { amount currency }
    address { name line1 city country }
    shipment { carrier trackingCode }
    payments { status instructions redirectUrl }
    timeline { kind at }
  }
`);
const OrderById = graphql(`
  query ShopOrderById($id: ID!) { order(id: $id) { ...ShopOrder } }
`);
const OrderChanged = graphql(`
  subscription ShopOrderChanged($id: ID!) { orderChanged(id: $id) { ...ShopOrder } }
`);

function LiveOrder({ order }: { order: ShopOrderFragment }): ReactElement {
  const { id, state, address, shipment } = order;
  useEffect(
    () =>
      shopper.subscribe(OrderChanged, { id }, async ({ orderChanged }) => {
        // A read that is still on its way may be older than this.
        await queries.cancelQueries({ queryKey: ['order', id] });
        queries.setQueryData(['order', id], orderChanged);
      }),
    [id],
  );
  const payment = order.payments.find(({ status }) => status === 'OPEN');
  return (
    <>
      <Heading>{`Order ${order.number}`}</Heading>
      <div className="split">
        <div>
          <p>
            <strong className="state" role="status">
              {STATES[state]}
            </strong>{' '}
            <span className="muted">This page updates by itself.</span>
          </p>
          {state === 'AWAITING_PAYMENT' && <PaymentChoice orderId={id} />}
          {payment?.instructions && <p>{payment.instructions}</p>}
          {payment?.redirectUrl && (
            <a className="button primary" href={payment.redirectUrl}>
              Continue to payment
            </a>
          )}
          {shipment?.trackingCode && (
            <p>
              Tracking: {shipment.carrier} {shipment.trackingCode}
            </p>
          )}
          <ol className="timeline">
            {order.timeline.map(({ kind, at }) => (
              <li key={kind + at}>
                {EVENTS[kind]}{' '}
                <time className="muted" dateTime={at}>
                  {formatDateTime(at)}
                </time>
              </li>
            ))}
          </ol>
        </div>
        <div className="box">
          <h2>Your order</h2>
          <Totals of={order} />
          {address && (
            <p className="muted">
              To {address.name}, {address.line1}, {address.city}, {address.country}
            </p>
          )}
        </div>
      </div>
    </>
  );
}

export function OrderPage({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['order', id],
    queryFn: async () => (hasSession() ? (await shopper.request(OrderById, { id })).order : null),
  });
  return (
    <Loaded query={query}>{(order) => (order ? <LiveOrder order={order} /> : <NotFound />)}</Loaded>
  );
}
