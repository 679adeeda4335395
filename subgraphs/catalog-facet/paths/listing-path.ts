import { unescape as decode } from 'node:querystring';
import { canonicalDecimal } from '#schema/money';
import type { Sort } from '../browse/engine.js';
import type { BrowseArguments, Listing } from '../browse/listing.js';
import type { FilterInput } from '../browse/listing-filter.js';
import type { ListingSettings } from '../browse/listing-settings.js';
import { findSection } from '../browse/section-ids.js';
import type { SectionTree } from '../sections/section-tree.js';

export interface ListingSelection {
  section: string | null;
  search: string | null;
  filters: { filter: string; values: string[]; min: string | null; max: string | null }[];
  inStock: boolean;
  sort: Sort;
}

const SORT_NAMES: Record<Sort, string> = {
  RELEVANCE: '',
  PRICE_ASC: 'price-asc',
  PRICE_DESC: 'price-desc',
  NAME: 'name',
  NEWEST: 'newest',
};

const encode = (slug: string) => encodeURIComponent(slug.replace(/\p{Surrogate}/gu, '\ufffd'));

/** Sorted by slug rather than by panel order, so that rearranging a panel moves no address. */
export function selectionOf({
  section,
  search,
  choices,
  inStock,
  sort,
}: Listing): ListingSelection {
  const filters = choices
    .map(({ filter, values, min, max }) => ({
      filter: filter.state.slug,
      values: values.toSorted(),
      min,
      max,
    }))
    .sort((a, b) => (a.filter < b.filter ? -1 : 1));
  return { section: section?.path ?? null, search, filters, inStock, sort };
}

/** No slug holds `=` or `,`, so a segment is a filter exactly when it has an `=`. */
export function writePath({ section, search, filters, inStock, sort }: ListingSelection): string {
  const segments = section?.split('/').map(encode) ?? [];
  for (const { filter, values, min, max } of filters) {
    const chosen = values.length > 0 ? values.map(encode).join(',') : `${min ?? ''}..${max ?? ''}`;
    segments.push(`${encode(filter)}=${chosen}`);
  }
  const query = new URLSearchParams();
  if (search) query.set('q', search);
  if (inStock) query.set('in-stock', '1');
  if (SORT_NAMES[sort]) query.set('sort', SORT_NAMES[sort]);
  return `/${segments.join('/')}${query.size > 0 ? `?${query}` : ''}`;
}

/** Null when the path names no listing. */
export function readPath(
  path: string,
  tree: SectionTree,
  settings: ListingSettings,
): BrowseArguments | null {
  const url = URL.parse(path.trim().replace(/^\/+/, '/'), 'http://shop.invalid');
  if (!url) return null;
  // Mail programs and crawlers escape the separators too, so those are looked for after decoding.
  const segments = url.pathname.split('/').map((segment) => decode(segment));
  const section = segments.filter((segment) => !segment.includes('=')).join('/');
  const filters = segments
    .filter((segment) => segment.includes('='))
    .map((segment) => readFilter(segment, settings));
  if (findSection(tree, section) === undefined || !filters.every((filter) => filter !== null))
    return null;
  const query = url.searchParams;
  const sort = (Object.keys(SORT_NAMES) as Sort[]).find(
    (one) => SORT_NAMES[one] === query.get('sort'),
  );
  return { section, filters, search: query.get('q'), inStock: query.get('in-stock') === '1', sort };
}

function readFilter(segment: string, settings: ListingSettings): FilterInput | null {
  const filter = segment.slice(0, segment.indexOf('='));
  const chosen = segment.slice(filter.length + 1);
  const kind = settings.findFilter(filter)?.state.kind;
  if (kind === undefined) return null;
  if (kind === 'CHECKBOX') return { filter, values: chosen.split(',') };
  const bounds = chosen.split('..').map((bound) => (bound ? canonicalDecimal(bound) : undefined));
  if (bounds.length !== 2 || bounds.includes(null)) return null;
  return { filter, min: bounds[0], max: bounds[1] };
}
