import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import type { Money } from '../../../shared/format.js';
import { formatDateTime, formatMoney } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import { Card, Empty, Figures, inWords, Loaded, Page, Status, Table } from '../../ui/index.js';
import { type Order, OrderActions } from './order-actions.js';
import { stateTones } from './order-states.js';
import './orders.css';

const OneOrder = graphql(`
  query OfficeOrder($id: ID!) {
    order(id: $id) {
      id number state placedAt couponCode taxIncluded
      lines { variantId name sku quantity refundedQuantity unitPrice { amount currency } total { amount currency } }
      subtotal { amount currency } discount { amount currency } shipping { amount currency } tax { amount currency }
      total { amount currency } paid { amount currency } refunded { amount currency }
      contact { email phone }
      address { name line1 line2 city region postalCode country }
      shippingMethod { name }
      shipment { carrier trackingCode }
      payments { method status reference }
      refunds { status amount { amount currency } }
      timeline { kind at note }
    }
  }
`);

const unlessZero = (money: Money) => Number(money.amount) !== 0 && formatMoney(money);
const joined = (parts: unknown[], separator: string) => parts.filter(Boolean).join(separator);

function Items({ order }: { order: Order }): ReactNode {
  return (
    <Card title="Items">
      <Table
        label="Items"
        rows={order.lines}
        rowKey={({ variantId }) => variantId}
        columns={[
          {
            header: 'Item',
            cell: (line) => (
              <>
                {line.name} <span className="muted">{line.sku}</span>
              </>
            ),
          },
          {
            header: 'Units',
            numeric: true,
            cell: ({ quantity, refundedQuantity }) =>
              refundedQuantity ? `${quantity} (${refundedQuantity} refunded)` : quantity,
          },
          { header: 'Each', numeric: true, cell: ({ unitPrice }) => formatMoney(unitPrice) },
          { header: 'Total', numeric: true, cell: ({ total }) => formatMoney(total) },
        ]}
      />
      <div className="order-totals">
        <Figures
          layout="lines"
          values={{
            Subtotal: formatMoney(order.subtotal),
            [joined(['Discount', order.couponCode], ' ')]: unlessZero(order.discount),
            Shipping: formatMoney(order.shipping),
            [order.taxIncluded ? 'Tax included' : 'Tax']: unlessZero(order.tax),
            Total: <b>{formatMoney(order.total)}</b>,
            Paid: formatMoney(order.paid),
            Refunded: unlessZero(order.refunded),
          }}
        />
      </div>
    </Card>
  );
}

function Delivery({ order }: { order: Order }): ReactNode {
  const { address: to, contact, shipment } = order;
  const payments = order.payments.map(({ method, status, reference }) =>
    joined([inWords(method), status.toLowerCase(), reference], ', '),
  );
  const refunds = order.refunds.map(
    ({ amount, status }) =>
      `${formatMoney(amount)}, ${status === 'MANUAL' ? 'to return by hand' : status.toLowerCase()}`,
  );
  return (
    <Card title="Buyer and delivery">
      <Figures
        layout="lines"
        values={{
          Contact: joined([contact?.email, contact?.phone], '\n') || 'Not given yet',
          Address:
            to &&
            joined(
              [
                to.name,
                to.line1,
                to.line2,
                joined([to.postalCode, to.city], ' '),
                to.region,
                to.country,
              ],
              '\n',
            ),
          Shipping: order.shippingMethod?.name,
          Parcel: joined([shipment?.carrier, shipment?.trackingCode], ' '),
          Payment: payments.join('\n'),
          Refunds: refunds.join('\n'),
        }}
      />
    </Card>
  );
}

function Timeline({ order }: { order: Order }): ReactNode {
  return (
    <Card title="Timeline">
      <ol className="plain order-timeline" aria-label="Timeline">
        {order.timeline.map(({ kind, at, note }) => (
          <li key={kind + at}>
            <b>{inWords(kind)}</b> <span className="muted">{formatDateTime(at)}</span>
            {note && <p>{note}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function OrderPage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = useApiQuery(OneOrder, { id }, { refetchInterval: 10_000 });
  const found = query.data?.order;
  return (
    <Page
      title={joined(['Order', found?.number], ' ')}
      description={
        found && (
          <>
            <Status value={found.state} tones={stateTones} /> Placed{' '}
            {formatDateTime(found.placedAt)}
          </>
        )
      }
    >
      <Loaded query={query}>
        {({ order }) =>
          order ? (
            <>
              <OrderActions key={order.id} order={order} />
              <Items order={order} />
              <div className="columns">
                <Delivery order={order} />
                <Timeline order={order} />
              </div>
            </>
          ) : (
            <Empty>There is no such order.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
