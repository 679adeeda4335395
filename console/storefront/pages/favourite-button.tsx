import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { graphql } from '../../generated/index.js';
import { accepted, hasSession, queries, shopper } from '../api.js';
import { Failure } from '../states.js';

const Favourite = graphql(`
  query ShopFavourite($productId: ID!) {
    favourite(target: { productId: $productId }) { savedAt }
  }
`);
const Add = graphql(`
  mutation ShopFavouriteAdd($productId: ID!) {
    favouriteAdd(target: { productId: $productId }) { userErrors { message } }
  }
`);
const Remove = graphql(`
  mutation ShopFavouriteRemove($productId: ID!) {
    favouriteRemove(target: { productId: $productId }) { userErrors { message } }
  }
`);

export function FavouriteButton({ productId }: { productId: string }): ReactElement {
  const { data: saved = false } = useQuery({
    queryKey: ['favourites', productId],
    queryFn: async () =>
      hasSession() && (await shopper.request(Favourite, { productId })).favourite !== null,
  });
  const change = useMutation({
    async mutationFn() {
      if (saved) accepted((await shopper.request(Remove, { productId })).favouriteRemove);
      else accepted((await shopper.request(Add, { productId })).favouriteAdd);
    },
    onSuccess: () => queries.invalidateQueries({ queryKey: ['favourites'] }),
  });
  return (
    <>
      <button type="button" aria-pressed={saved} onClick={() => change.mutate()}>
        <span aria-hidden="true">{saved ? '♥' : '♡'}</span> Favourite
      </button>
      <Failure error={change.error} />
    </>
  );
}
