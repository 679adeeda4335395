import type { estypes } from '@elastic/elasticsearch';
import type {
  EngineHit,
  ListingQuery,
  Matches,
  PageRequest,
  RangeSource,
  ValueCounts,
  ValueSource,
} from '../browse/engine.js';
import * as questions from './aggregations.js';
import { pageRequest, readHit, withIds } from './hits.js';
import type { ProductIndex } from './product-index.js';
import { Round } from './round.js';
import { allOf, inSections, type Query, variantConditions, withVariant } from './selections.js';
import { textQuery } from './text-query.js';

export class ElasticMatches implements Matches {
  readonly #index: ProductIndex;
  readonly #query: ListingQuery;
  #text: Promise<Query> | undefined;
  #open: Round | undefined;

  constructor(index: ProductIndex, query: ListingQuery) {
    this.#index = index;
    this.#query = query;
  }

  total(): Promise<number> {
    return this.#round().ask(null, questions.total);
  }

  page(request: PageRequest): Promise<EngineHit[]> {
    return this.#hits(request, { bool: { must_not: withIds(request.without) } });
  }

  async among(productIds: readonly string[]): Promise<EngineHit[]> {
    if (productIds.length === 0) return [];
    return this.#hits(
      { sort: 'NEWEST', size: productIds.length, after: null },
      withIds(productIds),
    );
  }

  async valueCounts(source: ValueSource): Promise<ValueCounts> {
    if (source.kind === 'rules' && source.keys.length === 0) return { keys: [], counts: [] };
    const counts = await this.#round().countValues(this.#leftOut(source), source);
    return questions.countsOf(source, counts);
  }

  bounds(source: RangeSource): Promise<{ min: number; max: number } | null> {
    return this.#round().ask(this.#leftOut(source), questions.bounds(source.attribute));
  }

  histogram(source: RangeSource, edges: readonly number[]): Promise<number[]> {
    return this.#round().ask(this.#leftOut(source), questions.histogram(source.attribute, edges));
  }

  async sectionCounts(groups: readonly (readonly string[])[]): Promise<number[]> {
    return groups.length === 0 ? [] : this.#round().ask(null, questions.sectionCounts(groups));
  }

  /** Facets with no selection of their own all count the same products. */
  #leftOut({ filterId }: { filterId: string }): string | null {
    return this.#query.selections.some(({ source }) => source.filterId === filterId)
      ? filterId
      : null;
  }

  async #hits(page: Omit<PageRequest, 'without'>, only: Query): Promise<EngineHit[]> {
    const conditions = variantConditions(this.#query, null);
    // A search has one list of hits.
    if (this.#open?.hasPage) this.#open = undefined;
    const hits = await this.#round().fetchPage({
      ...pageRequest(page, conditions, this.#query.search !== null),
      post_filter: allOf([withVariant(conditions), only]),
    });
    return hits.map(readHit);
  }

  #round(): Round {
    if (!this.#open?.isOpen)
      this.#open = new Round(this.#query, (...parts) => this.#search(...parts));
    return this.#open;
  }

  async #search(scope: Query, request: estypes.SearchRequest): Promise<estypes.SearchResponse> {
    const { search, sectionIds } = this.#query;
    if (search) this.#text ??= textQuery(this.#index, search);
    const filter = sectionIds ? [scope, inSections(sectionIds)] : [scope];
    return this.#index.search({ ...request, query: { bool: { filter, must: await this.#text } } });
  }
}
