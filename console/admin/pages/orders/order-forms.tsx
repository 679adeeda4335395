import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatMoney } from '../../../shared/format.js';
import { useAction } from '../../api.js';
import { ActionForm, AmountInput, Card, Checkbox, Input } from '../../ui/index.js';
import type { Order } from './order-actions.js';

const Ship = graphql(`
  mutation OfficeOrderShip($input: OrderShipInput!) { orderShip(input: $input) { userErrors { message } } }
`);

const RecordPayment = graphql(`
  mutation OfficeOrderPaymentRecord($input: OrderPaymentRecordInput!) { orderPaymentRecord(input: $input) { userErrors { message } } }
`);

const Refund = graphql(`
  mutation OfficeOrderRefund($input: OrderRefundInput!) { orderRefund(input: $input) { userErrors { message } } }
`);

interface Props {
  order: Order;
  close(): void;
}

export function ShipForm({ order, close }: Props): ReactNode {
  const ship = useAction(Ship, close);
  return (
    <Card title="Ship">
      <ActionForm
        action={ship}
        submit="Ship order"
        onCancel={close}
        variables={(form) => ({
          input: {
            orderId: order.id,
            carrier: form.text('carrier'),
            trackingCode: form.text('code'),
          },
        })}
      >
        <div className="grid">
          <Input label="Carrier" name="carrier" autoFocus />
          <Input label="Tracking code" name="code" />
        </div>
      </ActionForm>
    </Card>
  );
}

export function PaymentForm({ order, close }: Props): ReactNode {
  const record = useAction(RecordPayment, close);
  return (
    <Card title="Record payment" description={`For the whole ${formatMoney(order.total)}.`}>
      <ActionForm
        action={record}
        submit="Mark as paid"
        onCancel={close}
        variables={(form) => ({ input: { orderId: order.id, reference: form.text('reference') } })}
      >
        <Input label="Reference" hint="Your own, such as the bank's." name="reference" autoFocus />
      </ActionForm>
    </Card>
  );
}

export function RefundForm({ order, close }: Props): ReactNode {
  const refund = useAction(Refund, close);
  const [whole, setWhole] = useState(false);
  // One key while the form is open, so that a retry after a lost answer refunds once.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const [chosen, setChosen] = useState(new Map<string, number>());
  const lines = Array.from(chosen, ([variantId, quantity]) => ({ variantId, quantity })).filter(
    ({ quantity }) => quantity > 0,
  );
  return (
    <Card title="Refund">
      <ActionForm
        action={refund}
        submit="Refund order"
        onCancel={close}
        variables={(form) => ({
          input: {
            orderId: order.id,
            idempotencyKey,
            reason: form.text('reason'),
            restock: form.checked('restock'),
            ...(!whole && { lines: lines.length > 0 ? lines : null, amount: form.text('amount') }),
          },
        })}
      >
        <Checkbox
          label="Refund everything that is left"
          checked={whole}
          onChange={() => setWhole(!whole)}
          autoFocus
        />
        {!whole && (
          <div className="grid">
            {order.lines.map(({ variantId, name, quantity, refundedQuantity }) => (
              <Input
                key={variantId}
                label={`Units of ${name}`}
                type="number"
                min={0}
                max={quantity - refundedQuantity}
                initial={chosen.get(variantId)}
                onChange={(event) =>
                  setChosen(new Map(chosen).set(variantId, Number(event.target.value)))
                }
              />
            ))}
            {/* With neither units nor an amount, the API would refund everything. */}
            <AmountInput
              label="Amount besides the units"
              name="amount"
              min={0.001}
              required={lines.length === 0}
            />
          </div>
        )}
        <Input label="Reason" hint="The buyer sees it too." name="reason" />
        {order.shipment && <Checkbox label="The units are back in stock" name="restock" />}
      </ActionForm>
    </Card>
  );
}
