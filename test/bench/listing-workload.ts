import { generateProducts } from '#cli/demo/products';
import { Random } from '#cli/demo/random';
import {
  type PeerDocument,
  type PeerFilter,
  peerFilters,
  toPeerDocuments,
} from './peer-documents.js';

export const PAGE_SIZE = 24;
/** More than any generated filter has, so every side returns every value. */
export const FACET_VALUES = 50;
/** Departments, kinds, and ten styles under each kind. */
const SECTIONS = 157;

export const benchProducts = (count: number) => generateProducts({ count, sections: SECTIONS });

export interface Selection {
  filter: string;
  values?: string[];
  min?: number;
  max?: number;
}

export interface ListingRequest {
  section?: string;
  filters: Selection[];
  inStock: boolean;
  sort: 'RELEVANCE' | 'PRICE_ASC' | 'PRICE_DESC' | 'NEWEST';
}

/** What every side must agree on. */
export interface ListingAnswer {
  total: number;
  productIds: string[];
  /** By filter slug: counts by value slug, or a range's ends. Empty facets are left out. */
  facets: Record<string, Record<string, number>>;
}

/**
 * A shopper's listings: from the whole catalog to a leaf section, with up to four selections. Each
 * is built around one real variant, so few are empty.
 */
export function listingRequests(
  count: number,
  seed: number,
  productCount: number,
): ListingRequest[] {
  const samples = [...toPeerDocuments(benchProducts(Math.min(productCount, 2000)))];
  return Array.from({ length: count }, (_, number) => {
    const random = new Random(seed, number);
    const product = random.pick(samples);
    const held = { ...product.filters, ...random.pick(product.variants).filters };
    const offered = peerFilters.filter(({ slug }) => held[slug]);
    const chosen = new Set(
      Array.from({ length: random.between(0, 4) }, () => random.favour(offered)),
    );
    const [department, kind, style] = product.sections;
    return {
      section: random.pick([undefined, department, kind, kind, style]),
      filters: [...chosen].map((filter) =>
        selectionAround(filter, held[filter.slug][0], random, samples),
      ),
      inStock: random.chance(0.25),
      sort: random.pick(['RELEVANCE', 'RELEVANCE', 'PRICE_ASC', 'PRICE_DESC', 'NEWEST']),
    };
  });
}

function selectionAround(
  { slug, isRange }: PeerFilter,
  value: string | number,
  random: Random,
  samples: PeerDocument[],
): Selection {
  if (isRange) {
    const min = Math.floor(Number(value) * random.next());
    return { filter: slug, min, max: Math.ceil(Number(value) * (1 + random.next())) };
  }
  const others = Array.from(
    { length: random.between(0, 2) },
    () => random.pick(samples).filters[slug] ?? [],
  );
  return { filter: slug, values: [...new Set([value, ...others.flat()].map(String))] };
}

/**
 * Facets with no selection count the same products as the hits. Each of the others takes a search
 * that leaves its selection out.
 */
export function searchesFor(
  request: ListingRequest,
): { selections: Selection[]; facets: PeerFilter[] }[] {
  const without = (slug: string) => request.filters.filter(({ filter }) => filter !== slug);
  const isSelected = ({ slug }: PeerFilter) =>
    request.filters.some(({ filter }) => filter === slug);
  return [
    { selections: request.filters, facets: peerFilters.filter((facet) => !isSelected(facet)) },
    ...peerFilters
      .filter(isSelected)
      .map((facet) => ({ selections: without(facet.slug), facets: [facet] })),
  ];
}

export const isPerVariant = ({ filter }: Selection) =>
  peerFilters.some(({ slug, perVariant }) => slug === filter && perVariant);

/** Whether a peer that knows only each product's union of values gets the total right. */
export function isExactWithoutVariants({ filters, inStock }: ListingRequest): boolean {
  return filters.filter(isPerVariant).length + Number(inStock) <= 1;
}
