import { remember } from '#platform/remember';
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
import { MAX_BANKED_VALUES } from './banks.js';
import { codeAbove, codeFrom } from './column.js';
import type { FacetIndex, SectionBase } from './facet-index.js';
import { MatchSet } from './match-set.js';
import { cheapestVariant, findPage } from './page.js';
import { sectionCounts } from './section-counts.js';
import { type Condition, select, selectText } from './select.js';
import { Sieve } from './sieve.js';
import { tally } from './tally.js';
import { isLeased, leaseWorkspace } from './workspace.js';
import { type Bounds, boundsOf } from './zones.js';

/** Below this, working out a section's totals again is cheaper than keeping them. */
const MIN_WORDS_FOR_TOTALS = 128;

export class IndexMatches implements Matches {
  readonly #index: FacetIndex;
  readonly #base: SectionBase;
  readonly #query: ListingQuery;
  readonly #text: TextMatch | null;
  #sieve: Sieve | undefined;
  #lease = -1;

  constructor(index: FacetIndex, query: ListingQuery) {
    this.#index = index;
    this.#query = query;
    this.#base = index.section(query.sectionIds, query.inStock);
    this.#text = query.search && index.search(query.search);
  }

  total(): number {
    return this.#measure(undefined, this.#base, 'total', (matches) => matches.productCount);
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
    const facet = this.#index.keys(source);
    const { dictionary, columns, slotCount, perVariant } = facet;
    const { ofProducts, ofVariants } = this.#index.banks;
    const counts = this.#measure<ArrayLike<number>>(
      source.filterId,
      columns,
      'counts',
      (matches) =>
        slotCount <= MAX_BANKED_VALUES
          ? (perVariant && !matches.wholeProducts ? ofVariants : ofProducts).count(matches, facet)
          : tally(matches, columns, slotCount, (meanings, slots) => slots.set(meanings)),
    );
    return { keys: dictionary.keys, counts };
  }

  bounds(source: RangeSource): Bounds | null {
    const columns = this.#index.numbers(source);
    const matches = this.#matching(source.filterId);
    const { scope, variants } = this.#base;
    const ofSection = this.#kept(columns, 'bounds', () =>
      boundsOf(new MatchSet(this.#index.segments, scope, variants, false), columns),
    );
    return ofSection && matches.bits !== variants
      ? boundsOf(matches, columns, ofSection)
      : ofSection;
  }

  histogram(source: RangeSource, edges: readonly number[]): Int32Array {
    const columns = this.#index.numbers(source);
    const fillBuckets = (numbers: Float64Array, slots: Int32Array) => {
      const starts = edges.map((edge, index) =>
        index < edges.length - 1 ? codeFrom(numbers, edge) : codeAbove(numbers, edge),
      );
      slots.fill(0);
      for (let edge = 1; edge < edges.length; edge++) {
        slots.fill(edge, starts[edge - 1], starts[edge]);
      }
    };
    return this.#measure(source.filterId, columns, edges.join(), (matches) =>
      tally(matches, columns, edges.length, fillBuckets).subarray(1),
    );
  }

  sectionCounts(groups: readonly (readonly string[])[]): Int32Array {
    return sectionCounts(this.#matching(), this.#index.sectionKeys(), groups);
  }

  /** The variants that pass every condition but the selection of one filter. */
  #matching(exceptFilterId?: string): MatchSet {
    if (!this.#sieve || !isLeased(this.#lease)) this.#sieve = this.#evaluateConditions();
    return this.#sieve.passing(exceptFilterId);
  }

  /** It runs again in the rare case that another listing took the workspace between two answers. */
  #evaluateConditions(): Sieve {
    const { scope, variants } = this.#base;
    const { selections, inStock } = this.#query;
    this.#lease = leaseWorkspace();
    const conditions = new Map<string | null, Condition>();
    if (this.#text) conditions.set(null, selectText(this.#index, scope, this.#text));
    for (const selection of selections) {
      conditions.set(selection.source.filterId, select(this.#index, scope, selection));
    }
    return new Sieve(new MatchSet(this.#index.segments, scope, variants, !inStock), conditions);
  }

  /** A facet with nothing else selected shows the section's own totals, which are kept. */
  #measure<Outcome>(
    filterId: string | undefined,
    subject: object,
    name: string,
    measure: (matches: MatchSet) => Outcome,
  ): Outcome {
    const matches = this.#matching(filterId);
    const worthKeeping =
      matches.bits === this.#base.variants && matches.bits.length >= MIN_WORDS_FOR_TOTALS;
    return worthKeeping ? this.#kept(subject, name, () => measure(matches)) : measure(matches);
  }

  #kept<Outcome>(subject: object, name: string, measure: () => Outcome): Outcome {
    const totals = remember(this.#base.totals, subject, () => new Map());
    return remember(totals, name, measure) as Outcome;
  }
}
