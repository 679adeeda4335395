import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { ShopProductQuery } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatDate } from '../../shared/format.js';
import { shop } from '../api.js';
import { useCartAdd } from '../checkout/cart.js';
import { Breadcrumbs } from '../listing/breadcrumbs.js';
import { Picture, Price } from '../product-card.js';
import { Failure, Heading, Loaded, NotFound } from '../states.js';
import { FavouriteButton } from './favourite-button.js';

const ProductBySlug = graphql(`
  query ShopProduct($slug: String!) {
    product(slug: $slug) {
      ...ShopCardProduct
      description
      sections { breadcrumbs { name path } }
      attributes { name values }
      variants { ...ShopCardVariant name attributes { values } available sale { name endsAt } }
    }
  }
`);

// A query of its own, because the answer comes from another service and may be slow.
const Rating = graphql(`
  query ShopRating($id: ID!) {
    product(id: $id) { enrichment { rating ratingScale summary } }
  }
`);

type Product = NonNullable<ShopProductQuery['product']>;

function Review({ id }: { id: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['rating', id],
    queryFn: () => shop.request(Rating, { id }),
  });
  const { rating, ratingScale, summary } = data?.product?.enrichment ?? {};
  return (
    rating != null && (
      <p className="muted">
        ★ {rating}
        {ratingScale && ` of ${ratingScale}`}
        {summary && ` · ${summary}`}
      </p>
    )
  );
}

function Purchase({
  productId,
  variant,
}: {
  productId: string;
  variant: Product['variants'][number];
}): ReactElement {
  const add = useCartAdd();
  const { available, sale, price } = variant;
  const soldOut = available !== null && available <= 0;
  return (
    <>
      <p className="muted">
        {soldOut ? 'Sold out' : `${available ?? 'Plenty'} in stock`}
        {sale && ` · ${sale.name}, until ${formatDate(sale.endsAt)}`}
      </p>
      <div className="actions">
        <button
          type="button"
          className="primary"
          disabled={soldOut || !price}
          onClick={() => add.mutate(variant.id)}
        >
          Add to cart
        </button>
        <FavouriteButton productId={productId} />
      </div>
      <p role="status">
        {add.isSuccess && (
          <>
            Added. <Link href="/cart">View cart</Link>
          </>
        )}
      </p>
      <Failure error={add.error} />
    </>
  );
}

function Details({ product }: { product: Product }): ReactElement {
  const [search, setSearch] = useSearchParams();
  const { variants } = product;
  const variant = variants.find(({ id }) => id === search.get('variant')) ?? variants[0];
  return (
    <>
      <Breadcrumbs sections={product.sections[0]?.breadcrumbs ?? []} />
      <div className="product">
        <Picture url={variant?.image ?? product.images[0]} />
        <div>
          <span className="brand">{product.brand}</span>
          <Heading>{product.name}</Heading>
          <Price variant={variant} />
          <p className="description">{product.description}</p>
          {variants.length > 1 && (
            <fieldset className="options">
              <legend>Options</legend>
              {variants.map(({ id, name, attributes }) => (
                <label key={id} className="option">
                  <input
                    type="radio"
                    name="variant"
                    checked={id === variant?.id}
                    onChange={() => setSearch({ variant: id }, { replace: true })}
                  />
                  {attributes.flatMap(({ values }) => values).join(' / ') || name}
                </label>
              ))}
            </fieldset>
          )}
          {variant && <Purchase key={variant.id} productId={product.id} variant={variant} />}
          <dl className="facts">
            {product.attributes.map(({ name, values }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{values.join(', ')}</dd>
              </div>
            ))}
          </dl>
          <Review id={product.id} />
        </div>
      </div>
    </>
  );
}

export function ProductPage({ slug }: { slug: string }): ReactElement {
  const query = useQuery({
    queryKey: ['product', slug],
    queryFn: () => shop.request(ProductBySlug, { slug }),
  });
  return (
    <Loaded query={query}>
      {({ product }) => (product ? <Details product={product} /> : <NotFound />)}
    </Loaded>
  );
}
