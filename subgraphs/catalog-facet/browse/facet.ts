import { pageSize } from '#platform/errors';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import { filterValueId } from '#schema/filters';
import { valueOfSlug } from '#schema/text';
import { Best, compareText } from '../facets/best.js';
import { plain } from '../search/words.js';
import type { Matches, ValueCounts } from './engine.js';
import { FacetRange } from './facet-range.js';
import type { ListingFilter } from './listing-filter.js';

export interface FacetValue {
  value: { id: string };
  count: number;
  selected: boolean;
}

interface Counted {
  key: string;
  count: number;
}

const MAX_VALUES = 1000;
const NO_COUNTS: ValueCounts = { keys: [], counts: [] };

const byCount = (a: Counted, b: Counted) => b.count - a.count || compareText(a.key, b.key);

/** One filter within one listing. */
export class Facet {
  readonly filter: { id: string };
  readonly #matches: Matches;
  readonly #filter: ListingFilter;
  readonly #selectedSlugs: readonly string[];
  #counts: MaybePromise<ValueCounts> | undefined;

  constructor(matches: Matches, filter: ListingFilter, selectedSlugs: readonly string[]) {
    this.filter = { id: filter.state.id };
    this.#matches = matches;
    this.#filter = filter;
    this.#selectedSlugs = selectedSlugs;
  }

  values(first: number | null | undefined, search?: string | null): MaybePromise<FacetValue[]> {
    const size = pageSize(first, MAX_VALUES);
    const fragment = plain(search ?? '');
    const isWanted = (label: string) => fragment === '' || plain(label).includes(fragment);
    return chain(this.#valueCounts(), (counts) =>
      this.#filter.source.kind === 'rules'
        ? cut(this.#ruleValues(counts, isWanted), size)
        : this.#attributeValues(counts, isWanted, size),
    );
  }

  valueCount(): MaybePromise<number> {
    return chain(this.#valueCounts(), (found) => {
      if (this.#filter.source.kind === 'rules') return this.#ruleValues(found, () => true).length;
      const selected = this.#selectedValues();
      let count = selected.size;
      for (let i = 0; i < found.counts.length; i++) {
        if (found.counts[i]! > 0 && !selected.has(found.keys[i]!)) count++;
      }
      return count;
    });
  }

  range(): MaybePromise<FacetRange | null> {
    const { source } = this.#filter;
    if (source.kind !== 'range') return null;
    return chain(
      this.#matches.bounds(source),
      (bounds) => bounds && new FacetRange(this.#matches, source, bounds),
    );
  }

  #valueCounts(): MaybePromise<ValueCounts> {
    const { source } = this.#filter;
    this.#counts ??= source.kind === 'range' ? NO_COUNTS : this.#matches.valueCounts(source);
    return this.#counts;
  }

  #selectedValues(): Set<string> {
    return new Set(this.#selectedSlugs.map(valueOfSlug));
  }

  #ruleValues({ keys, counts }: ValueCounts, isWanted: (label: string) => boolean): FacetValue[] {
    const { id, values } = this.#filter.state;
    const found: FacetValue[] = [];
    for (const { key, slug, label } of values) {
      const count = counts[keys.indexOf(key)] ?? 0;
      const selected = this.#selectedSlugs.includes(slug);
      if ((count === 0 && !selected) || !isWanted(label)) continue;
      found.push({ value: { id: filterValueId(id, slug) }, count, selected });
    }
    return found;
  }

  #attributeValues(
    { keys, counts }: ValueCounts,
    isWanted: (label: string) => boolean,
    size: number,
  ): FacetValue[] {
    const selected = new Map([...this.#selectedValues()].map((key) => [key, { key, count: 0 }]));
    const best = new Best(size, byCount);
    let least = 1;
    for (let i = 0; i < counts.length; i++) {
      const count = counts[i]!;
      const chosen = count > 0 && selected.size > 0 ? selected.get(keys[i]!) : undefined;
      if (chosen) chosen.count = count;
      else if (count >= least && isWanted(keys[i]!)) {
        best.offer({ key: keys[i]!, count });
        least = best.last?.count ?? 1;
      }
    }
    const shown = [...selected.values()].filter(({ key }) => isWanted(key));
    const counted = shown.length > 0 ? [...shown, ...best.items].sort(byCount) : best.items;
    const values = counted.map(({ key, count }) => ({
      value: { id: this.#filter.valueId(key) },
      count,
      selected: selected.has(key),
    }));
    return cut(values, size);
  }
}

/** The first so many, in their order, except that selected ones are kept before any other. */
function cut(values: FacetValue[], size: number): FacetValue[] {
  if (values.length <= size) return values;
  let room = size - values.filter(({ selected }) => selected).length;
  return values.filter(({ selected }) => selected || room-- > 0).slice(0, size);
}
