import { setImmediate as nextTurn } from 'node:timers/promises';
import type { estypes } from '@elastic/elasticsearch';
import type { ListingQuery, ValueSource } from '../browse/engine.js';
import { type Aggregations, type Answer, type Question, valueCounts } from './aggregations.js';
import { anyOf, type Query, variantConditions, withVariant } from './selections.js';

type Search = (scope: Query, request: estypes.SearchRequest) => Promise<estypes.SearchResponse>;

/** The filter whose selection a question leaves out, or null for none. */
type LeftOut = string | null;

/** Servers refuse a query of over 1,024 clauses, and search text needs its share. */
const MAX_NARROWING_CLAUSES = 256;

/** What is asked in one turn of the event loop. As one search, it sees one state of the index. */
export class Round {
  isOpen = true;
  readonly #query: ListingQuery;
  readonly #scopes = new Map<LeftOut, Question<unknown>[]>();
  readonly #counts = new Map<
    string,
    { sources: ValueSource[]; all: Promise<Map<string, number>> }
  >();
  readonly #response: Promise<estypes.SearchResponse>;
  #page: estypes.SearchRequest | undefined;

  constructor(query: ListingQuery, search: Search) {
    this.#query = query;
    this.#response = nextTurn().then(() => this.#send(search));
  }

  get hasPage(): boolean {
    return this.#page !== undefined;
  }

  async fetchPage(request: estypes.SearchRequest): Promise<estypes.SearchHit[]> {
    this.#page = request;
    this.#scope(null);
    return (await this.#response).hits.hits;
  }

  async ask<Result>(leftOut: LeftOut, question: Question<Result>): Promise<Result> {
    const place = this.#scope(leftOut).push(question) - 1;
    const scopePlace = [...this.#scopes.keys()].indexOf(leftOut);
    const scopes = (await this.#response).aggregations as Record<number, Record<number, Answer>>;
    return question.read(scopes[scopePlace]?.[place] as Answer);
  }

  /** Resolves to the counts of all sources that are counted together with this one. */
  countValues(leftOut: LeftOut, source: ValueSource): Promise<Map<string, number>> {
    const name = JSON.stringify([leftOut, source.kind]);
    let together = this.#counts.get(name);
    if (!together) {
      const sources: ValueSource[] = [];
      together = { sources, all: this.ask(leftOut, valueCounts(source.kind, sources)) };
      this.#counts.set(name, together);
    }
    together.sources.push(source);
    return together.all;
  }

  #scope(leftOut: LeftOut): Question<unknown>[] {
    const questions = this.#scopes.get(leftOut) ?? [];
    this.#scopes.set(leftOut, questions);
    return questions;
  }

  #send(search: Search): Promise<estypes.SearchResponse> {
    this.isOpen = false;
    const scopes = [...this.#scopes].map(([leftOut, questions]) => {
      const conditions = variantConditions(this.#query, leftOut);
      const parts = questions.map((question) => ({
        filter: { match_all: {} },
        aggs: question.ask(conditions),
      }));
      return { filter: withVariant(conditions), aggs: byPlace(parts) };
    });
    // Narrowing the search to what some scope wants only saves time, so it gives way when too large.
    const fits = scopes.length * this.#query.selections.length <= MAX_NARROWING_CLAUSES;
    return search(fits ? anyOf(scopes.map(({ filter }) => filter)) : { match_all: {} }, {
      size: 0,
      track_total_hits: false,
      aggs: byPlace(scopes),
      ...this.#page,
    });
  }
}

function byPlace(list: estypes.AggregationsAggregationContainer[]): Aggregations {
  return Object.fromEntries(list.entries());
}
