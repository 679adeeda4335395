import { type ReactNode, useRef, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatMoney } from '../../../shared/format.js';
import { useAction } from '../../api.js';
import {
  ActionForm,
  AmountInput,
  Badge,
  Card,
  Checkbox,
  Input,
  mayDiscard,
  Table,
} from '../../ui/index.js';
import type { Product } from './product-form.js';
import { StockCard } from './stock-card.js';

type Variant = Product['variants'][number];

const Save = graphql(`
  mutation OfficeVariantSave($input: VariantSaveInput!) {
    variantSave(input: $input) { userErrors { message } }
  }
`);

function VariantForm({ variant }: { variant: Variant }): ReactNode {
  const save = useAction(Save);
  return (
    <Card title="Price" description={variant.name}>
      <ActionForm
        action={save}
        submit="Save variant"
        done="Saved."
        variables={(form) => ({
          input: {
            id: variant.id,
            sku: form.text('sku'),
            price: form.text('price'),
            compareAtPrice: form.text('compareAtPrice'),
            published: form.checked('published'),
          },
        })}
      >
        <div className="grid">
          <AmountInput label="Price" name="price" initial={variant.catalogPrice?.amount} />
          <AmountInput
            label="Struck-through price"
            name="compareAtPrice"
            initial={variant.catalogCompareAtPrice?.amount}
          />
        </div>
        <Input label="SKU" name="sku" initial={variant.sku} />
        <Checkbox
          label="Variant is published"
          name="published"
          defaultChecked={variant.published}
        />
      </ActionForm>
    </Card>
  );
}

export function Variants({ variants }: { variants: Variant[] }): ReactNode {
  const [chosenId, choose] = useState<string>();
  const forms = useRef<HTMLDivElement>(null);
  const chosen = variants.find(({ id }) => id === chosenId) ?? variants[0];
  return (
    <>
      <Card
        title="Variants"
        description={variants.length > 1 && 'Pick one to edit its price and stock.'}
      >
        <Table
          label="Variants"
          rows={variants}
          rowKey={({ id }) => id}
          columns={[
            {
              header: 'Variant',
              cell: (variant) => (
                <label className="tick">
                  <input
                    type="radio"
                    name="variant"
                    checked={variant === chosen}
                    onChange={() => mayDiscard(forms.current) && choose(variant.id)}
                  />
                  {variant.name} {!variant.published && <Badge>Unpublished</Badge>}
                </label>
              ),
            },
            { header: 'SKU', cell: ({ sku }) => sku },
            {
              header: 'Price',
              numeric: true,
              cell: ({ catalogPrice }) => (catalogPrice ? formatMoney(catalogPrice) : 'No price'),
            },
            {
              header: 'On hand',
              numeric: true,
              cell: ({ stock }) => stock?.onHand ?? 'Not tracked',
            },
            { header: 'Reserved', numeric: true, cell: ({ stock }) => stock?.reserved },
            { header: 'Available', numeric: true, cell: ({ stock }) => stock?.available ?? '–' },
          ]}
        />
      </Card>
      {chosen && (
        <div key={chosen.id} ref={forms} className="columns">
          <VariantForm variant={chosen} />
          <StockCard variantId={chosen.id} name={chosen.name} />
        </div>
      )}
    </>
  );
}
