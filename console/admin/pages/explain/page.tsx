import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Card, Empty, ErrorNotice, Field, Loaded, Page, useDebounced } from '../../ui/index.js';
import { productCount } from '../filters/text.js';
import { Explanation } from './explanation.js';

const Listing = graphql(`
  query ConsoleListing($path: String!) {
    listingAt(path: $path, first: 0) {
      totalCount
      section { name }
      selection { section search inStock filters { filter values min max } }
    }
  }
`);

const Products = graphql(`
  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }
`);

/** The demo storefront puts `/shop` before `Listing.path`. */
function listingPath(address: string): string {
  return address.trim().replace(/^(?:(?:https?:\/\/)?[^/]+)?\/shop(?:\/|(?=[?#]|$))/, '/');
}

function ProductPicker({
  chosen,
  onPick,
}: {
  chosen: string | null;
  onPick(id: string): void;
}): ReactNode {
  const [text, setText] = useState('');
  const query = useApiQuery(Products, { search: useDebounced(text) }, { keepPrevious: true });
  return (
    <div className="stack tight">
      <Field label="Product">
        <input
          type="search"
          placeholder="Name, id or SKU"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Loaded query={query}>
        {({ products }) =>
          products.nodes.length === 0 ? (
            <Empty>No products found.</Empty>
          ) : (
            <ul className="plain">
              {products.nodes.map(({ id, name }) => (
                <li key={id} className="choice">
                  <button type="button" aria-current={id === chosen} onClick={() => onPick(id)}>
                    {name} <small className="muted">{id}</small>
                  </button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}

export function ExplainPage(): ReactNode {
  // The question stays in the page's address, so Back from a rule asks it again.
  const [parameters, setParameters] = useSearchParams();
  const [address, setAddress] = useState(parameters.get('address') ?? '');
  const productId = parameters.get('product');
  const remember = (typed: string, product: string | null): void => {
    setAddress(typed);
    setParameters({ address: typed, product: product ?? '' }, { replace: true });
  };
  const path = listingPath(useDebounced(address));
  const query = useApiQuery(Listing, { path }, { enabled: path !== '' });
  const listing = query.data?.listingAt;
  const found =
    listing && `${listing.section?.name ?? 'Whole catalog'}: ${productCount(listing.totalCount)}`;
  return (
    <Page
      title="Why isn’t this product here?"
      description="Paste the address of a listing, then pick the product that you expected in it."
    >
      <div className="columns">
        <Card>
          <Field label="Storefront address" hint={found}>
            <input
              placeholder="/shop/lighting/color=white"
              value={address}
              onChange={(event) => remember(event.target.value, productId)}
            />
          </Field>
          <ErrorNotice error={query.error} />
          {listing === null && (
            <p className="notice warn" role="alert">
              No listing has this address: its section or one of its filters is unknown.
            </p>
          )}
          <ProductPicker chosen={productId} onPick={(id) => remember(address, id)} />
        </Card>
        {listing && productId ? (
          <Explanation productId={productId} selection={listing.selection} />
        ) : (
          <Card title="Explanation">
            <Empty>It appears once there is an address and a product.</Empty>
          </Card>
        )}
      </div>
    </Page>
  );
}
