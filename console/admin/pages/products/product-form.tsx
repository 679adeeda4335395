import { type ReactNode, useState } from 'react';
import type { OfficeProductQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction } from '../../api.js';
import { ActionForm, Card, Checkbox, Field, Input } from '../../ui/index.js';

export type Product = NonNullable<OfficeProductQuery['product']>;

const Save = graphql(`
  mutation OfficeProductSave($input: ProductSaveInput!) {
    productSave(input: $input) { userErrors { message } }
  }
`);

export function ProductForm({ product }: { product: Product }): ReactNode {
  const save = useAction(Save);
  // Only what was touched is sent, so that saving a name cannot rewrite anything else.
  const [description, setDescription] = useState<string>();
  const [attributes, setAttributes] = useState<Product['attributes']>();
  const shown = attributes ?? product.attributes;
  const edit = (index: number, change: Partial<Product['attributes'][number]>) =>
    setAttributes(shown.map((each, at) => (at === index ? { ...each, ...change } : each)));
  const filled = attributes
    ?.map(({ name, values }) => ({ name, values: values.filter((value) => value.trim()) }))
    .filter(({ values }) => values.length > 0);
  return (
    <Card title="Details">
      <ActionForm
        action={save}
        submit="Save product"
        done="Saved."
        variables={(form) => ({
          input: {
            id: product.id,
            name: form.text('name'),
            slug: form.text('slug'),
            published: form.checked('published'),
            description,
            attributes: filled,
          },
        })}
      >
        <div className="grid">
          <Input label="Name" name="name" required initial={product.name} />
          <Input label="Name in its address" name="slug" required initial={product.slug} />
        </div>
        <Field label="Description" hint="Text or HTML.">
          <textarea
            rows={4}
            value={description ?? product.descriptionHtml ?? ''}
            onChange={(event) => setDescription(event.target.value)}
          />
        </Field>
        <Checkbox label="Published" name="published" defaultChecked={product.published} />
        <div className="heading">
          <div>
            <h3>Attributes</h3>
            <p className="muted">One value on each line. An attribute with no value is removed.</p>
          </div>
          <button type="button" onClick={() => setAttributes([...shown, { name: '', values: [] }])}>
            Add attribute
          </button>
        </div>
        <div className="stack tight">
          {shown.map(({ name, values }, index) => (
            <div key={index} className="grid">
              <input
                aria-label={`Name of attribute ${index + 1}`}
                value={name}
                onChange={(event) => edit(index, { name: event.target.value })}
              />
              <textarea
                aria-label={`Values of ${name || `attribute ${index + 1}`}`}
                rows={Math.max(values.length, 1)}
                value={values.join('\n')}
                onChange={(event) => edit(index, { values: event.target.value.split('\n') })}
              />
            </div>
          ))}
        </div>
      </ActionForm>
    </Card>
  );
}
