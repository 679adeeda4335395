// The four subgraphs with their real schemas and answers worked out ahead, so that a benchmark over
// them measures the gateway alone.

export const PAGES = 100;
const PRODUCTS = PAGES * 24;
const FILTERS = 20;
const VALUES_PER_FILTER = 10;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const byId = (rows) => new Map(rows.map((row) => [row.id, row]));

const hits = times(PRODUCTS, (n) => ({
  product: {
    id: `p${n}`,
    slug: `halo-pendant-${n}`,
    name: `Halo pendant ${n}`,
    images: [`https://images.example/p${n}.jpg`],
  },
  variant: { id: `v${n}`, price: { amount: `${20 + (n % 400)}.90`, currency: 'USD' } },
}));
const stock = byId(times(PRODUCTS, (n) => ({ id: `v${n}`, available: n % 7 })));
const filters = byId(
  times(FILTERS, (f) => ({
    id: `f${f}`,
    slug: `filter-${f}`,
    name: `Filter ${f}`,
    kind: 'CHECKBOX',
  })),
);
const values = byId(
  times(FILTERS * VALUES_PER_FILTER, (v) => ({
    id: `fv${v}`,
    slug: `value-${v}`,
    label: `Value ${v}`,
  })),
);
const listings = times(PAGES, (page) => ({
  totalCount: PRODUCTS - page,
  hits: hits.slice(page * 24, page * 24 + 24),
  pageInfo: { hasNextPage: true, endCursor: `page-${page}` },
  facets: times(FILTERS, (f) => ({
    filter: { id: `f${f}` },
    values: times(VALUES_PER_FILTER, (v) => ({
      value: { id: `fv${f * VALUES_PER_FILTER + v}` },
      count: 1 + ((page * 31 + f * 7 + v) % 500),
      selected: v === page % VALUES_PER_FILTER,
    })),
  })),
}));

const resolvers = {
  'catalog-facet': {
    Query: { browse: (_, { search }) => listings[Number(search) % listings.length] },
    Facet: { values: (facet, { first }) => facet.values.slice(0, first) },
  },
  'filter-settings': {
    Filter: { __resolveReference: ({ id }) => filters.get(id) },
    FilterValue: { __resolveReference: ({ id }) => values.get(id) },
  },
  order: { Variant: { __resolveReference: ({ id }) => stock.get(id) } },
  'cache-aggregator': {
    Product: { enrichment: ({ name }) => ({ rating: (name.length % 5) + 0.5 }) },
  },
};

export const precomputedSubgraphs = Object.entries(resolvers).map(([name, own]) => ({
  name,
  resolvers: own,
  createContext: () => ({}),
}));

export const LISTING_PAGE = `query ListingPage($search: String, $first: Int) {
  browse(search: $search, first: $first) {
    totalCount
    pageInfo { hasNextPage endCursor }
    hits {
      product { id slug name images enrichment { rating } }
      variant { id price { amount currency } available }
    }
    facets {
      filter { slug name kind }
      values { count selected value { slug label } }
    }
  }
}`;
