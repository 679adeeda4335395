import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { PaymentMethodKind } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { accepted, queries, shop, shopper } from '../api.js';
import { Failure, Loaded } from '../states.js';

const Methods = graphql(`
  query ShopPaymentMethods { paymentMethods { kind name enabled } }
`);
const PaymentStart = graphql(`
  mutation ShopPaymentStart($input: OrderPaymentStartInput!) {
    orderPaymentStart(input: $input) { payment { redirectUrl } userErrors { message } }
  }
`);

export function PaymentChoice({ orderId }: { orderId: string }): ReactElement {
  const methods = useQuery({
    queryKey: ['paymentMethods'],
    queryFn: async () =>
      (await shop.request(Methods)).paymentMethods.filter(({ enabled }) => enabled),
  });
  const pay = useMutation({
    async mutationFn(method: PaymentMethodKind) {
      const input = { orderId, method, returnUrl: location.href };
      const { payment } = accepted(
        (await shopper.request(PaymentStart, { input })).orderPaymentStart,
      );
      if (payment?.redirectUrl) location.assign(payment.redirectUrl);
      else await queries.invalidateQueries({ queryKey: ['order', orderId] });
    },
  });
  return (
    <section className="box">
      <h2>How would you like to pay?</h2>
      <div className="actions">
        <Loaded query={methods}>
          {(methods) =>
            methods.length === 0
              ? 'This shop takes no payments yet.'
              : methods.map(({ kind, name }) => (
                  <button
                    key={kind}
                    type="button"
                    className="primary"
                    disabled={pay.isPending}
                    onClick={() => pay.mutate(kind)}
                  >
                    {name}
                  </button>
                ))
          }
        </Loaded>
      </div>
      <Failure error={pay.error} />
    </section>
  );
}
