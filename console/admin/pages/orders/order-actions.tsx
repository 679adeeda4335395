import { type ReactNode, useState } from 'react';
import type { OfficeOrderQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction } from '../../api.js';
import { ConfirmButton, ErrorNotice, mayDiscard } from '../../ui/index.js';
import { PaymentForm, RefundForm, ShipForm } from './order-forms.js';

export type Order = NonNullable<OfficeOrderQuery['order']>;

const Cancel = graphql(`
  mutation OfficeOrderCancel($id: ID!) { orderCancel(id: $id) { userErrors { message } } }
`);

const Complete = graphql(`
  mutation OfficeOrderComplete($id: ID!) { orderComplete(id: $id) { userErrors { message } } }
`);

/** Which steps are worth offering. The server has the last word. */
function stepsOf({ state, paid, total, refunded, payments }: Order) {
  const unpaid = Number(paid.amount) < Number(total.amount);
  const onDelivery = payments.some(
    ({ method, status }) => method === 'ON_DELIVERY' && status === 'OPEN',
  );
  const awaitsMoney =
    state === 'AWAITING_PAYMENT' || state === 'PAYING' || (state === 'SHIPPED' && unpaid);
  return {
    pay: awaitsMoney,
    ship: state === 'AWAITING_SHIPMENT' || (state === 'PAYING' && onDelivery),
    complete: state === 'SHIPPED' && !unpaid,
    refund: Number(paid.amount) > Number(refunded.amount),
    cancel: awaitsMoney || state === 'AWAITING_STOCK' || state === 'AWAITING_SHIPMENT',
  };
}

const forms = [
  { step: 'ship', label: 'Ship…', Form: ShipForm },
  { step: 'pay', label: 'Record payment…', Form: PaymentForm },
  { step: 'refund', label: 'Refund…', Form: RefundForm },
] as const;

export function OrderActions({ order }: { order: Order }): ReactNode {
  const [open, setOpen] = useState<string>();
  const cancel = useAction(Cancel);
  const complete = useAction(Complete);
  const steps = stepsOf(order);
  const offered = forms.filter(({ step }) => steps[step]);
  const Form = offered.find(({ step }) => step === open)?.Form;
  const { id } = order;
  if (!Object.values(steps).includes(true)) return null;
  return (
    <>
      <div className="row">
        {steps.complete && (
          <button type="button" onClick={() => complete.mutate({ id })}>
            Mark as delivered
          </button>
        )}
        {offered.map(({ step, label }) => (
          <button
            key={step}
            type="button"
            aria-expanded={open === step}
            onClick={() => mayDiscard() && setOpen(open === step ? undefined : step)}
          >
            {label}
          </button>
        ))}
        {steps.cancel && (
          <ConfirmButton
            question={`Cancel order ${order.number}${steps.refund ? ' and refund it' : ''}?`}
            onConfirm={() => cancel.mutate({ id })}
          >
            Cancel order
          </ConfirmButton>
        )}
      </div>
      <ErrorNotice error={cancel.error ?? complete.error} />
      {Form && <Form order={order} close={() => setOpen(undefined)} />}
    </>
  );
}
