import { navigate } from 'wouter/use-browser-location';
import type { ShopSelectionFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';

graphql(`
  fragment ShopSelection on ListingSelection {
    section
    search
    inStock
    sort
    filters { filter values min max }
  }
`);

export type Selection = ShopSelectionFragment;
export type Choice = Selection['filters'][number];

export const SHOP = '/shop';

export function sectionAddress(path: string): string {
  return `${SHOP}/${path.split('/').map(encodeURIComponent).join('/')}`;
}

export function searchAddress(text: string): string {
  return text ? `${SHOP}?${new URLSearchParams({ q: text })}` : SHOP;
}

/** Spelled like `Listing.path`, so that `listingAt` reads it back. */
export function addressOf({ section, filters, search, inStock, sort }: Selection): string {
  const segments = filters.map(({ filter, values, min, max }) => {
    const chosen = values.map(encodeURIComponent).join(',') || `${min ?? ''}..${max ?? ''}`;
    return `/${encodeURIComponent(filter)}=${chosen}`;
  });
  const query = new URLSearchParams();
  if (search) query.set('q', search);
  if (inStock) query.set('in-stock', '1');
  if (sort !== 'RELEVANCE') query.set('sort', sort.toLowerCase().replace('_', '-'));
  const base = section ? sectionAddress(section) : SHOP;
  return `${base}${segments.join('')}${query.size > 0 ? `?${query}` : ''}`;
}

/** The history entry carries the selection, so that controls show it before the answer comes. */
export function select(selection: Selection): void {
  navigate(addressOf(selection), { state: selection });
}

export function choiceOf({ filters }: Selection, slug: string): Choice {
  return (
    filters.find(({ filter }) => filter === slug) ?? {
      filter: slug,
      values: [],
      min: null,
      max: null,
    }
  );
}

export function choose(selection: Selection, choice: Choice): void {
  const filters = [...selection.filters.filter(({ filter }) => filter !== choice.filter), choice]
    .filter(({ values, min, max }) => values.length > 0 || min !== null || max !== null)
    .sort((a, b) => (a.filter < b.filter ? -1 : 1));
  select({ ...selection, filters });
}

export function toggle(selection: Selection, filter: string, value: string): void {
  const choice = choiceOf(selection, filter);
  const others = choice.values.filter((one) => one !== value);
  const values = choice.values.includes(value) ? others : [...others, value].sort();
  choose(selection, { ...choice, values });
}
