import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Input, Loaded, Table, useDebounced } from '../../ui/index.js';

const Candidates = graphql(`
  query OfficeSaleCandidates($search: String!) {
    products(search: $search, first: 5) {
      nodes { id name variants { id name catalogPrice { amount } } }
    }
  }
`);

export interface Item {
  variantId: string;
  name: string;
  price?: { amount: string } | null;
}

function ProductPicker({ onPick }: { onPick(items: Item[]): void }): ReactNode {
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const query = useApiQuery(Candidates, { search }, { enabled: search !== '', keepPrevious: true });
  return (
    <>
      <Input
        label="Add products"
        type="search"
        placeholder="Name, SKU or id"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {search && (
        <Loaded query={query}>
          {({ products }) => (
            <div className="row">
              {products.nodes.length === 0 && <span className="muted">No product matches.</span>}
              {products.nodes.map(({ id, name, variants }) => (
                <button
                  key={id}
                  type="button"
                  onClick={() =>
                    onPick(
                      variants.map((each) => ({
                        variantId: each.id,
                        name: each.name,
                        price: each.catalogPrice,
                      })),
                    )
                  }
                >
                  Add {name}
                </button>
              ))}
            </div>
          )}
        </Loaded>
      )}
    </>
  );
}

interface Props {
  items: Item[];
  onChange(items: Item[]): void;
}

export function SaleItems({ items, onChange }: Props): ReactNode {
  const isNew = (item: Item) => !items.some(({ variantId }) => variantId === item.variantId);
  return (
    <>
      <ProductPicker onPick={(picked) => onChange([...items, ...picked.filter(isNew)])} />
      <Table
        label="Sale prices"
        rows={items}
        rowKey={({ variantId }) => variantId}
        empty="Search above to put products on sale."
        columns={[
          { header: 'Variant', cell: ({ name }) => name },
          {
            header: 'Sale price',
            cell: ({ variantId, name, price }) => (
              <input
                aria-label={`Sale price of ${name}`}
                name={`price ${variantId}`}
                type="number"
                min={0}
                step="any"
                required
                defaultValue={price?.amount}
              />
            ),
          },
          {
            header: 'Actions',
            numeric: true,
            cell: (item) => (
              <button
                type="button"
                onClick={() => onChange(items.filter((other) => other !== item))}
              >
                Remove
              </button>
            ),
          },
        ]}
      />
    </>
  );
}
