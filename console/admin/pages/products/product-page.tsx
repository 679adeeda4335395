import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { useAction, useApiQuery } from '../../api.js';
import { ConfirmButton, Empty, ErrorNotice, Loaded, Page } from '../../ui/index.js';
import { ProductForm } from './product-form.js';
import { Variants } from './variants.js';

const Product = graphql(`
  query OfficeProduct($id: ID!) {
    product(id: $id) {
      id name slug published descriptionHtml
      attributes { name values }
      variants {
        id name sku published
        catalogPrice { amount currency }
        catalogCompareAtPrice { amount }
        stock { onHand reserved available }
      }
    }
  }
`);

const Delete = graphql(`
  mutation OfficeProductDelete($id: ID!) {
    productDelete(id: $id) { userErrors { message } }
  }
`);

export function ProductPage(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const [, navigate] = useLocation();
  const query = useApiQuery(Product, { id });
  const remove = useAction(Delete, () => navigate('/products', { replace: true }));
  const name = query.data?.product?.name;
  return (
    <Page
      title={name ?? 'Product'}
      description={`Id ${id}`}
      actions={
        name && (
          <ConfirmButton
            question={`Delete “${name}” and its variants?`}
            onConfirm={() => remove.mutate({ id })}
          >
            Delete product
          </ConfirmButton>
        )
      }
    >
      <ErrorNotice error={remove.error} />
      <Loaded query={query}>
        {({ product }) =>
          product ? (
            <div key={product.id} className="stack">
              <Variants variants={product.variants} />
              <ProductForm product={product} />
            </div>
          ) : (
            <Empty>There is no such product.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
