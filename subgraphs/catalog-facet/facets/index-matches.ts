import type {
  EngineHit,
  ListingQuery,
  Matches,
  PageRequest,
  RangeSource,
  ValueCounts,
  ValueSource,
} from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { type Bits, intersect } from './bits.js';
import { codeFrom } from './facet-columns.js';
import type { FacetIndex } from './facet-index.js';
import { MatchSet } from './match-set.js';
import { cheapestVariant, findPage } from './page.js';
import { remember } from './remember.js';
import { select, selectText } from './select.js';
import { boundsOf, tally } from './tally.js';

/** Below this, working out a section's totals again is cheaper than keeping them. */
const MIN_WORDS_FOR_TOTALS = 128;

export class IndexMatches implements Matches {
  readonly #index: FacetIndex;
  readonly #section: MatchSet;
  readonly #text: TextMatch | null;
  /** What each selection lets through, by filter id, and the search under null. */
  readonly #conditions = new Map<string | null, Bits>();
  readonly #sets = new Map<string | undefined, MatchSet>();

  constructor(index: FacetIndex, { sectionIds, search, selections, inStock }: ListingQuery) {
    this.#index = index;
    this.#section = index.section(sectionIds, inStock);
    this.#text = search && index.search(search);
    const { scope } = this.#section;
    if (this.#text) this.#conditions.set(null, selectText(index, scope, this.#text));
    for (const selection of selections) {
      this.#conditions.set(selection.source.filterId, select(index, scope, selection));
    }
  }

  total(): number {
    return this.#matching().products.rows.length;
  }

  page(request: PageRequest): EngineHit[] {
    return findPage(this.#matching(), this.#text, request);
  }

  among(productIds: readonly string[], ordinals: readonly number[]): EngineHit[] {
    return productIds.flatMap((productId, index) => {
      const place = this.#index.locate(ordinals[index]!);
      const variantOrdinal = place ? cheapestVariant(this.#matching(), ...place) : -1;
      return variantOrdinal < 0 ? [] : { productId, variantOrdinal, position: [null, productId] };
    });
  }

  valueCounts(source: ValueSource): ValueCounts {
    const { dictionary, columns } = this.#index.keys(source);
    const counts = this.#measure(source.filterId, columns, 'counts', (matches) =>
      tally(matches, columns, dictionary.keys.length, (slots) => slots),
    );
    return { keys: dictionary.keys, counts };
  }

  bounds(source: RangeSource): { min: number; max: number } | null {
    const columns = this.#index.numbers(source);
    return this.#measure(source.filterId, columns, 'bounds', (set) => boundsOf(set, columns));
  }

  histogram(source: RangeSource, edges: readonly number[]): Int32Array {
    const columns = this.#index.numbers(source);
    const slots = new Int32Array(Math.max(0, ...columns.map((c) => c?.meanings.length ?? 0)));
    const slotsOf = (numbers: Float64Array) => {
      let from = codeFrom(numbers, edges[0]!);
      slots.fill(0, 0, from);
      for (let edge = 1; edge < edges.length; edge++) {
        let to = codeFrom(numbers, edges[edge]!);
        if (edge === edges.length - 1 && numbers[to] === edges[edge]) to++;
        slots.fill(edge, from, to);
        from = to;
      }
      return slots.fill(0, from, numbers.length);
    };
    return this.#measure(source.filterId, columns, edges.join(), (matches) =>
      tally(matches, columns, edges.length, slotsOf).subarray(1),
    );
  }

  sectionCounts(groups: readonly (readonly string[])[]): Int32Array {
    const { dictionary, columns } = this.#index.sectionKeys();
    return this.#measure(undefined, groups, 'sections', (matches) => {
      const groupOf = new Int32Array(dictionary.keys.length);
      groups.forEach((ids, group) => {
        for (const id of ids) groupOf[dictionary.slotOf(id) ?? -1] = group + 1;
      });
      const groupsOf = (slots: Int32Array) => slots.map((slot) => groupOf[slot]!);
      return tally(matches, columns, groups.length + 1, groupsOf).subarray(1);
    });
  }

  /** The variants that pass every condition but the selection of one filter. */
  #matching(exceptFilterId?: string): MatchSet {
    const selected = exceptFilterId !== undefined && this.#conditions.has(exceptFilterId);
    const except = selected ? exceptFilterId : undefined;
    return remember(this.#sets, except, () => {
      const { segments, scope, bits } = this.#section;
      const others = [...this.#conditions].filter(([id]) => id !== except).map(([, set]) => set);
      if (others.length === 0) return this.#section;
      return new MatchSet(segments, scope, others.reduce(intersect, bits.slice()));
    });
  }

  /** A facet with nothing else selected shows the section's own totals, which are kept. */
  #measure<Outcome>(
    filterId: string | undefined,
    subject: object,
    name: string,
    measure: (matches: MatchSet) => Outcome,
  ): Outcome {
    const matches = this.#matching(filterId);
    const worthKeeping = matches === this.#section && matches.bits.length >= MIN_WORDS_FOR_TOTALS;
    if (!worthKeeping) return measure(matches);
    const totals = remember(matches.totals, subject, () => new Map());
    return remember(totals, name, () => measure(matches)) as Outcome;
  }
}
