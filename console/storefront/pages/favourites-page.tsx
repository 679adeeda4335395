import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { graphql } from '../../generated/index.js';
import { hasSession, shopper } from '../api.js';
import { ProductCard } from '../product-card.js';
import { Empty, Heading, Loaded, nextCursor, ShowMore } from '../states.js';

const Favourites = graphql(`
  query ShopFavourites($after: String) {
    favourites(after: $after) {
      nodes { product { ...ShopCardProduct variants { ...ShopCardVariant } } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

export function FavouritesPage(): ReactElement {
  const query = useInfiniteQuery({
    queryKey: ['favourites'],
    queryFn: async ({ pageParam: after }) =>
      hasSession() ? (await shopper.request(Favourites, { after })).favourites : null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => nextCursor(page?.pageInfo),
  });
  return (
    <>
      <Heading>Favourites</Heading>
      <Loaded query={query}>
        {({ pages }) => {
          const products = pages
            .flatMap((page) => page?.nodes ?? [])
            .flatMap(({ product }) => product ?? []);
          if (products.length === 0)
            return <Empty>Products that you mark as favourites wait here.</Empty>;
          return (
            <div className="cards">
              {products.map((product) => (
                <ProductCard key={product.id} product={product} variant={product.variants[0]} />
              ))}
            </div>
          );
        }}
      </Loaded>
      <ShowMore query={query} />
    </>
  );
}
