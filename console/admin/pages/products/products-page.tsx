import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { graphql } from '../../../generated/index.js';
import { formatMoney, formatNumber } from '../../../shared/format.js';
import { useApiQuery } from '../../api.js';
import { Badge, Card, Input, Page, PagedTable, useDebounced, usePager } from '../../ui/index.js';

const Products = graphql(`
  query OfficeProducts($search: String, $after: String) {
    products(search: $search, first: 25, after: $after) {
      totalCount
      nodes { id name published sections { name } variants { price { amount currency } available } }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

function priceRange(variants: { price?: { amount: string; currency: string } | null }[]): string {
  const prices = variants
    .flatMap(({ price }) => price ?? [])
    .sort((a, b) => Number(a.amount) - Number(b.amount));
  const ends = [...prices.slice(0, 1), ...prices.slice(-1)].map(formatMoney);
  return [...new Set(ends)].join(' – ') || 'No price';
}

function unitsAvailable(variants: { available?: number | null }[]): string {
  const tracked = variants.flatMap(({ available }) => available ?? []);
  return tracked.length > 0 ? formatNumber(tracked.reduce((a, b) => a + b)) : 'Not tracked';
}

export function ProductsPage(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const text = parameters.get('search') ?? '';
  const search = useDebounced(text.trim());
  const pager = usePager(search);
  const query = useApiQuery(
    Products,
    { search: search || null, after: pager.after },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Products"
      description={
        query.data && `${formatNumber(query.data.products.totalCount)} found, newest first.`
      }
    >
      <Card>
        <Input
          label="Search"
          type="search"
          placeholder="Name, SKU or id"
          value={text}
          onChange={(event) => setParameters({ search: event.target.value }, { replace: true })}
        />
        <PagedTable
          label="Products"
          query={query}
          pageIn={({ products }) => products}
          pager={pager}
          rowKey={({ id }) => id}
          empty={
            search ? 'No product matches.' : <Link href="/import">Import your first products</Link>
          }
          columns={[
            // A shop's own ids may hold any character, which a path would not keep.
            {
              header: 'Product',
              cell: ({ id, name }) => (
                <Link href={`/products/edit?${new URLSearchParams({ id })}`}>{name}</Link>
              ),
            },
            { header: 'Section', cell: ({ sections }) => sections[0]?.name },
            {
              header: 'Status',
              cell: ({ published }) => (
                <Badge tone={published ? 'good' : 'neutral'}>
                  {published ? 'Published' : 'Unpublished'}
                </Badge>
              ),
            },
            { header: 'Variants', numeric: true, cell: ({ variants }) => variants.length },
            {
              header: 'Available',
              numeric: true,
              cell: ({ variants }) => unitsAvailable(variants),
            },
            { header: 'Price', numeric: true, cell: ({ variants }) => priceRange(variants) },
          ]}
        />
      </Card>
    </Page>
  );
}
