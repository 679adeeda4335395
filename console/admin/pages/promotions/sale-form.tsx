import { type ReactNode, useState } from 'react';
import type { OfficeSaleQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction, useApiQuery } from '../../api.js';
import { Card, Loaded, Table, useDebounced } from '../../ui/index.js';
import { ActionForm, Input, localTime } from '../../widgets/index.js';

const Save = graphql(`
  mutation OfficeSaleSave($input: SaleSaveInput!) { saleSave(input: $input) { userErrors { message } } }
`);

const Candidates = graphql(`
  query OfficeSaleCandidates($search: String!) {
    products(search: $search, first: 5) {
      nodes { id name variants { id name catalogPrice { amount } } }
    }
  }
`);

const DAY_MS = 86_400_000;

interface Item {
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

export function SaleForm({
  sale,
  close,
}: {
  sale?: OfficeSaleQuery['sale'];
  close(): void;
}): ReactNode {
  const save = useAction(Save, close);
  const [items, setItems] = useState<Item[]>(sale?.items ?? []);
  const [openedAt] = useState(Date.now);
  const isNew = (item: Item) => !items.some(({ variantId }) => variantId === item.variantId);
  return (
    <Card title={sale ? 'Edit sale' : 'New sale'}>
      <ActionForm
        action={save}
        submit="Save sale"
        onCancel={close}
        variables={(form) => ({
          input: {
            id: sale?.id,
            name: form.text('name') ?? '',
            startsAt: form.instant('startsAt') ?? '',
            endsAt: form.instant('endsAt') ?? '',
            perCustomerLimit: form.number('limit'),
            items: items.map(({ variantId }) => ({
              variantId,
              price: form.text(`price ${variantId}`) ?? '',
            })),
          },
        })}
      >
        <div className="grid">
          <Input label="Name" name="name" required autoFocus initial={sale?.name} />
          <Input
            label="Starts"
            name="startsAt"
            type="datetime-local"
            required
            initial={localTime(sale?.startsAt ?? openedAt)}
          />
          <Input
            label="Ends"
            name="endsAt"
            type="datetime-local"
            required
            initial={localTime(sale?.endsAt ?? openedAt + DAY_MS)}
          />
          <Input
            label="Most units per customer"
            name="limit"
            type="number"
            min={1}
            initial={sale?.perCustomerLimit}
          />
        </div>
        <ProductPicker onPick={(picked) => setItems([...items, ...picked.filter(isNew)])} />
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
                  onClick={() => setItems(items.filter((other) => other !== item))}
                >
                  Remove
                </button>
              ),
            },
          ]}
        />
      </ActionForm>
    </Card>
  );
}
