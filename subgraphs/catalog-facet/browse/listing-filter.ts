import { ClientError } from '#platform/errors';
import { filterValueId } from '#schema/filters';
import { fold, valueOfSlug, valueSlug } from '#schema/text';
import type { IndexedFilter } from '../indexing/indexed-settings.js';
import type { RangeSource, Selection, ValueSource } from './engine.js';

export interface FilterInput {
  filter: string;
  values?: readonly string[] | null;
  min?: string | null;
  max?: string | null;
}

/** One filter's part of a request, with its slugs in their proper spelling. */
export interface Choice {
  filter: ListingFilter;
  /** Empty for a range filter. */
  values: string[];
  min: string | null;
  max: string | null;
}

const MAX_VALUES = 1000;
const REMEMBERED_IDS = 2000;

/** A filter as listings use it. */
export class ListingFilter {
  readonly state: IndexedFilter;
  readonly source: ValueSource | RangeSource;
  #valueIds: Map<string, string> | undefined;

  constructor(state: IndexedFilter) {
    const { id: filterId, kind, attribute, values } = state;
    this.state = state;
    if (attribute === null)
      this.source = { kind: 'rules', filterId, keys: values.map((v) => v.key) };
    else if (kind === 'RANGE') this.source = { kind: 'range', filterId, attribute };
    else this.source = { kind: 'attribute', filterId, attribute };
  }

  /** The id of the FilterValue that stands for an attribute's folded value. */
  valueId(folded: string): string {
    if (!this.#valueIds || this.#valueIds.size > REMEMBERED_IDS) this.#valueIds = new Map();
    let id = this.#valueIds.get(folded);
    if (id === undefined) {
      id = filterValueId(this.state.id, valueSlug(folded));
      this.#valueIds.set(folded, id);
    }
    return id;
  }

  /** Null when the inputs select nothing. A filter given twice takes the values and bounds of both. */
  choose(inputs: readonly FilterInput[]): Choice | null {
    const slugs = inputs.flatMap(({ values }) => values ?? []);
    const mins = inputs.flatMap(({ min }) => min ?? []).sort((a, b) => Number(b) - Number(a));
    const maxes = inputs.flatMap(({ max }) => max ?? []).sort((a, b) => Number(a) - Number(b));
    const bounded = mins.length + maxes.length > 0;
    const isRange = this.source.kind === 'range';
    if (isRange && slugs.length > 0)
      this.#refuse('is a range: give it `min` or `max`, not `values`');
    if (!isRange && bounded) this.#refuse('has checkboxes: give it `values`, not `min` or `max`');
    if (slugs.length > MAX_VALUES)
      this.#refuse(`takes up to ${MAX_VALUES} values, not ${slugs.length}`);
    if (!bounded && slugs.length === 0) return null;
    const values = [...new Set(slugs.map((slug) => this.#properSlug(slug)))];
    return { filter: this, values, min: mins[0] ?? null, max: maxes[0] ?? null };
  }

  selection({ values, min, max }: Choice): Selection {
    const { source } = this;
    if (source.kind === 'range') {
      return { source, min: Number(min ?? -Infinity), max: Number(max ?? Infinity) };
    }
    if (source.kind === 'attribute') return { source, keys: values.map(valueOfSlug) };
    const chosen = this.state.values.filter(({ slug }) => values.includes(slug));
    return { source, keys: chosen.map(({ key }) => key) };
  }

  /** Text that no slug could be, such as `01:00 PM`, is taken as the attribute's value itself. */
  #properSlug(given: string): string {
    const folded = fold(given);
    if (this.source.kind === 'rules') {
      return this.state.values.find(({ slug }) => fold(slug) === folded)?.slug ?? folded;
    }
    const isSlug = !folded.startsWith('-') && valueSlug(valueOfSlug(folded)) === folded;
    return isSlug ? folded : valueSlug(folded);
  }

  #refuse(reason: string): never {
    throw new ClientError('BAD_USER_INPUT', `The filter "${this.state.slug}" ${reason}.`);
  }
}
