import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useHistoryState, useLocationProperty } from 'wouter/use-browser-location';
import type { ShopListingQuery } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatNumber } from '../../shared/format.js';
import { shop } from '../api.js';
import { ProductCard } from '../product-card.js';
import { Empty, Heading, Loaded, NotFound, nextCursor, ShowMore } from '../states.js';
import { addressOf, type Selection, SHOP } from './address.js';
import { Breadcrumbs } from './breadcrumbs.js';
import { FilterPanel } from './filter-panel.js';
import { Toolbar } from './toolbar.js';

const ListingAt = graphql(`
  query ShopListing($path: String!, $after: String) {
    listingAt(path: $path, first: 24, after: $after) {
      path
      totalCount
      selection { ...ShopSelection }
      section { name breadcrumbs { name path } }
      subsections { section { name path } count }
      facets { ...ShopFacet }
      hits {
        product { ...ShopCardProduct }
        variant { ...ShopCardVariant }
      }
      pageInfo { hasNextPage endCursor }
    }
    currency
  }
`);

type Listing = NonNullable<ShopListingQuery['listingAt']>;

function ListingHead({
  listing,
  selection,
}: {
  listing: Listing;
  selection: Selection;
}): ReactElement {
  const { section, subsections, path } = listing;
  const name = section?.name ?? 'All products';
  return (
    <>
      <link rel="canonical" href={SHOP + path.split('?')[0]} />
      <Breadcrumbs sections={section?.breadcrumbs ?? []} />
      <Heading>{selection.search ? `“${selection.search}” in ${name}` : name}</Heading>
      <nav className="chips subsections" aria-label="Sections">
        {subsections.map(({ section, count }) => (
          <Link key={section.path} href={addressOf({ ...selection, section: section.path })}>
            {section.name} <span className="count">{formatNumber(count)}</span>
          </Link>
        ))}
      </nav>
    </>
  );
}

export function ListingPage(): ReactElement {
  const path = useLocationProperty(
    () => (location.pathname.slice(SHOP.length) || '/') + location.search,
  );
  const chosen = useHistoryState<Selection | null>();
  const query = useInfiniteQuery({
    queryKey: ['listing', path],
    queryFn: ({ pageParam }) => shop.request(ListingAt, { path, after: pageParam }),
    initialPageParam: null as string | null,
    getNextPageParam: ({ listingAt }) => nextCursor(listingAt?.pageInfo),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ pages }) => {
        if (!pages[0]?.listingAt) return <NotFound />;
        const { listingAt: listing, currency } = pages[0];
        const selection = chosen ?? listing.selection;
        const panel = { facets: listing.facets ?? [], selection, currency };
        const hits = pages.flatMap((page) => page.listingAt?.hits ?? []);
        return (
          <>
            <ListingHead listing={listing} selection={selection} />
            <div className="listing">
              <FilterPanel {...panel} />
              <section aria-label="Products" aria-busy={query.isPlaceholderData}>
                <Toolbar {...panel} totalCount={listing.totalCount} />
                {hits.length === 0 && (
                  <Empty>No products match. Try fewer filters or other words.</Empty>
                )}
                <div className="cards">
                  {hits.map((hit) => (
                    <ProductCard key={hit.product.id} {...hit} />
                  ))}
                </div>
                <ShowMore query={query} />
              </section>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
