import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import type { ShopCartFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { accepted, hasSession, queries, shopper } from '../api.js';

graphql(`
  fragment ShopCart on Cart {
    quantity
    subtotal { amount currency }
    lines {
      variantId
      name
      quantity
      total { amount currency }
      variant { image product { slug images } }
    }
  }
`);

const CartContents = graphql(`
  query ShopCartContents { cart { ...ShopCart } }
`);
const LineAdd = graphql(`
  mutation ShopCartLineAdd($variantId: ID!) {
    cartLineAdd(variantId: $variantId) { cart { ...ShopCart } userErrors { message } }
  }
`);
const LineSet = graphql(`
  mutation ShopCartLineSet($variantId: ID!, $quantity: Int!) {
    cartLineSet(variantId: $variantId, quantity: $quantity) { cart { ...ShopCart } userErrors { message } }
  }
`);
const Clear = graphql(`
  mutation ShopCartClear { cartClear { cart { ...ShopCart } userErrors { message } } }
`);

export type Cart = ShopCartFragment;
type Line = { variantId: string; quantity: number };

function show(payload: { cart: Cart; userErrors: { message: string }[] }): void {
  queries.setQueryData(['cart'], accepted(payload).cart);
}

/** Null for a visitor who has no session yet. */
export function useCart(): UseQueryResult<Cart | null> {
  return useQuery({
    queryKey: ['cart'],
    queryFn: async () => (hasSession() ? (await shopper.request(CartContents)).cart : null),
  });
}

export function useCartAdd(): UseMutationResult<void, Error, string> {
  return useMutation({
    mutationFn: async (variantId) =>
      show((await shopper.request(LineAdd, { variantId })).cartLineAdd),
  });
}

export function useCartSet(): UseMutationResult<void, Error, Line> {
  return useMutation({
    mutationFn: async (line) => show((await shopper.request(LineSet, line)).cartLineSet),
  });
}

export async function clearCart(): Promise<void> {
  show((await shopper.request(Clear)).cartClear);
}
