import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ShopCardProductFragment, ShopCardVariantFragment } from '../generated/graphql.js';
import { graphql } from '../generated/index.js';
import { formatMoney } from '../shared/format.js';

graphql(`
  fragment ShopCardProduct on Product { id slug name brand images }
`);
graphql(`
  fragment ShopCardVariant on Variant {
    id
    image
    price { amount currency }
    compareAtPrice { amount currency }
  }
`);

interface CardProps {
  product: ShopCardProductFragment;
  variant: ShopCardVariantFragment | undefined;
}

export function productAddress(slug: string, variantId?: string): string {
  const query = variantId ? `?${new URLSearchParams({ variant: variantId })}` : '';
  return `/products/${encodeURIComponent(slug)}${query}`;
}

export function Picture({ url }: { url: string | null | undefined }): ReactElement {
  return <span className="picture">{url && <img src={url} alt="" loading="lazy" />}</span>;
}

export function Price({ variant }: Pick<CardProps, 'variant'>): ReactElement {
  if (!variant?.price) return <span className="muted">No price yet</span>;
  const { price, compareAtPrice: before } = variant;
  const reduced = before && Number(before.amount) > Number(price.amount);
  return (
    <span className={reduced ? 'price reduced' : 'price'}>
      {formatMoney(price)} {reduced && <s>{formatMoney(before)}</s>}
    </span>
  );
}

export function ProductCard({ product, variant }: CardProps): ReactElement {
  return (
    <article className="card">
      <Picture url={variant?.image ?? product.images[0]} />
      <span className="brand">{product.brand}</span>
      <Link href={productAddress(product.slug, variant?.id)} onClick={() => scrollTo(0, 0)}>
        {product.name}
      </Link>
      <Price variant={variant} />
    </article>
  );
}
