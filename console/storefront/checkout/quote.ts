import type { OrderQuoteInput, ShopQuoteQuery } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { accepted, shopper } from '../api.js';

const OrderQuote = graphql(`
  query ShopQuote($input: OrderQuoteInput!) {
    orderQuote(input: $input) {
      quote {
        lines { variantId name quantity unitPrice { amount currency } }
        discount { amount currency }
        shipping { amount currency }
        tax { amount currency }
        taxIncluded
        total { amount currency }
        shippingOptions { methodId name price { amount currency } }
      }
      userErrors { message }
    }
  }
`);

export type Quote = NonNullable<ShopQuoteQuery['orderQuote']['quote']> & {
  shippingMethodId?: string;
};

/** Prices the order with the wanted delivery if it is on offer there, or else with the cheapest. */
export async function fetchQuote(
  input: OrderQuoteInput,
  wantedMethodId?: string,
): Promise<Quote | null> {
  const ask = async (shippingMethodId?: string) =>
    accepted(
      (await shopper.request(OrderQuote, { input: { ...input, shippingMethodId } })).orderQuote,
    ).quote;
  const undelivered = await ask();
  const options = undelivered?.shippingOptions.toSorted(
    (a, b) => Number(a.price.amount) - Number(b.price.amount),
  );
  const option = options?.find(({ methodId }) => methodId === wantedMethodId) ?? options?.[0];
  if (!option) return undelivered;
  const quote = await ask(option.methodId);
  return quote && { ...quote, shippingMethodId: option.methodId };
}
