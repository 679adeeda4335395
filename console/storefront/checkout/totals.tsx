import type { ReactElement } from 'react';
import { formatMoney, type Money } from '../../shared/format.js';

type Priced = Record<'discount' | 'shipping' | 'tax' | 'total', Money> & {
  taxIncluded: boolean;
  lines: { variantId: string; name: string; quantity: number; unitPrice: Money }[];
};

export function Totals({ of }: { of: Priced }): ReactElement {
  const { lines, discount, shipping, tax, taxIncluded, total } = of;
  return (
    <dl className="facts">
      {lines.map(({ variantId, name, quantity, unitPrice }) => (
        <div key={variantId}>
          <dt>{name}</dt>
          <dd className="amount">
            {quantity} × {formatMoney(unitPrice)}
          </dd>
        </div>
      ))}
      {Number(discount.amount) > 0 && (
        <div>
          <dt>Discount</dt>
          <dd>−{formatMoney(discount)}</dd>
        </div>
      )}
      <div>
        <dt>Delivery</dt>
        <dd>{formatMoney(shipping)}</dd>
      </div>
      {Number(tax.amount) > 0 && (
        <div>
          <dt>{taxIncluded ? 'Tax included' : 'Tax'}</dt>
          <dd>{formatMoney(tax)}</dd>
        </div>
      )}
      <div className="total">
        <dt>Total</dt>
        <dd>{formatMoney(total)}</dd>
      </div>
    </dl>
  );
}
