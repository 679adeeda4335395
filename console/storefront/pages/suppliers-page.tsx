import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import type { ShopSupplierSearchQuery } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatMoney, formatNumber } from '../../shared/format.js';
import { shop } from '../api.js';
import { Picture } from '../product-card.js';
import { Heading, Loaded, nextCursor, ShowMore } from '../states.js';

const SupplierSearch = graphql(`
  query ShopSupplierSearch($text: String!, $after: String) {
    aggregatedSearch(text: $text, after: $after) {
      totalCount
      items { id title brand image offers { source url price { amount currency } } }
      sources { name layer stale }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

type Result = ShopSupplierSearchQuery['aggregatedSearch'];

function sourceState({ layer, stale }: Result['sources'][number]): string {
  if (!layer) return 'did not answer';
  if (stale) return 'an older answer';
  return layer === 'UPSTREAM' ? 'just asked' : 'from the cache';
}

function Item({ title, brand, image, offers }: Result['items'][number]): ReactElement {
  return (
    <article className="box offer">
      {image && <Picture url={image} />}
      <span className="brand">{brand}</span>
      <h2>{title}</h2>
      {offers.map(({ source, url, price }) => (
        <div key={`${source} ${url}`} className="spread">
          {url ? (
            <a href={url} rel="noreferrer">
              {source}
            </a>
          ) : (
            <span>{source}</span>
          )}
          <span className="price">{price && formatMoney(price)}</span>
        </div>
      ))}
    </article>
  );
}

function Results({ text }: { text: string }): ReactElement {
  const query = useInfiniteQuery({
    queryKey: ['suppliers', text],
    queryFn: async ({ pageParam: after }) =>
      (await shop.request(SupplierSearch, { text, after })).aggregatedSearch,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => nextCursor(page.pageInfo),
  });
  return (
    <Loaded query={query}>
      {({ pages }) => (
        <>
          <div className="toolbar">
            <strong role="status">{formatNumber(pages[0]?.totalCount ?? 0)} found</strong>
            <span className="muted">
              {pages[0]?.sources
                .map((source) => `${source.name}: ${sourceState(source)}`)
                .join(' · ')}
            </span>
          </div>
          <div className="cards">
            {pages
              .flatMap(({ items }) => items)
              .map((item) => (
                <Item key={item.id} {...item} />
              ))}
          </div>
          <ShowMore query={query} />
        </>
      )}
    </Loaded>
  );
}

export function SuppliersPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const text = search.get('q')?.trim() ?? '';
  return (
    <>
      <Heading>Supplier search</Heading>
      <form className="actions" action={(form) => setSearch({ q: String(form.get('q')) })}>
        <input
          key={text}
          type="search"
          name="q"
          aria-label="Search suppliers"
          placeholder="For example, lamp"
          defaultValue={text}
          required
        />
        <button type="submit" className="primary">
          Search
        </button>
      </form>
      {text ? (
        <Results text={text} />
      ) : (
        <p className="empty">One search asks every supplier, and sets their offers side by side.</p>
      )}
    </>
  );
}
