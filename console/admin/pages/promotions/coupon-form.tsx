import type { ReactNode } from 'react';
import type { OfficeCouponsQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction } from '../../api.js';
import type { Entries } from '../../ui/index.js';
import { ActionForm, AmountInput, Card, Field, Input, localTime } from '../../ui/index.js';

export type Coupon = OfficeCouponsQuery['coupons']['nodes'][number];

const Save = graphql(`
  mutation OfficeCouponSave($input: CouponSaveInput!) { couponSave(input: $input) { userErrors { message } } }
`);

const variablesOf = (form: Entries) => ({
  input: {
    code: form.text('code') ?? '',
    [form.text('kind') ?? 'percentOff']: form.text('discount'),
    minTotal: form.text('minTotal'),
    maxUses: form.number('maxUses'),
    maxUsesPerCustomer: form.number('perCustomer'),
    startsAt: form.instant('startsAt'),
    endsAt: form.instant('endsAt'),
  },
});

export function CouponForm({ coupon, close }: { coupon?: Coupon; close(): void }): ReactNode {
  const save = useAction(Save, close);
  return (
    <Card
      title={coupon ? `Edit ${coupon.code}` : 'New coupon'}
      description={!coupon && 'A code that exists already gets these terms.'}
    >
      <ActionForm action={save} submit="Save coupon" onCancel={close} variables={variablesOf}>
        <div className="grid">
          <Input
            label="Code"
            name="code"
            required
            autoFocus
            readOnly={Boolean(coupon)}
            initial={coupon?.code}
          />
          <Field label="Kind">
            <select name="kind" defaultValue={coupon?.amountOff ? 'amountOff' : 'percentOff'}>
              <option value="percentOff">Percent off</option>
              <option value="amountOff">Amount off</option>
            </select>
          </Field>
          <AmountInput
            label="Discount"
            name="discount"
            required
            initial={coupon?.amountOff?.amount ?? coupon?.percentOff}
          />
          <AmountInput label="Least subtotal" name="minTotal" initial={coupon?.minTotal?.amount} />
        </div>
        <div className="grid">
          <Input
            label="Starts"
            name="startsAt"
            type="datetime-local"
            initial={localTime(coupon?.startsAt)}
          />
          <Input
            label="Ends"
            name="endsAt"
            type="datetime-local"
            initial={localTime(coupon?.endsAt)}
          />
          <Input label="Most uses" name="maxUses" type="number" min={1} initial={coupon?.maxUses} />
          <Input
            label="Most uses per customer"
            name="perCustomer"
            type="number"
            min={1}
            initial={coupon?.maxUsesPerCustomer}
          />
        </div>
      </ActionForm>
    </Card>
  );
}
