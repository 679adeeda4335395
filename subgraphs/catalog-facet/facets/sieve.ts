import { remember } from '#platform/remember';
import { type Bits, common } from './bits.js';
import { MatchSet } from './match-set.js';
import type { Condition } from './select.js';
import { workingWords } from './workspace.js';

/**
 * What passes a listing's conditions: all of them, or all but one, as that one's facet needs. It
 * finds the variants that fail at most one, so its work does not grow with the square of their number.
 */
export class Sieve {
  readonly #start: MatchSet;
  /** By filter id, and the search under null. */
  readonly #conditions: ReadonlyMap<string | null, Condition>;
  readonly #sets = new Map<Condition | undefined, MatchSet>();
  readonly #failingNone: Bits;
  readonly #failingOneAtMost: Bits;

  constructor(start: MatchSet, conditions: ReadonlyMap<string | null, Condition>) {
    this.#start = start;
    this.#conditions = conditions;
    const [first, ...others] = conditions.values();
    const { bits } = start;
    this.#failingNone = first ? common(bits, first.passing, workingWords(bits.length)) : bits;
    this.#failingOneAtMost = bits;
    if (others.length > 0) this.#failingOneAtMost = workingWords(bits.length);
    others.forEach(({ passing }, at) => {
      const before = at === 0 ? bits : this.#failingOneAtMost;
      narrow(this.#failingNone, before, passing, this.#failingOneAtMost);
    });
  }

  passing(exceptFilterId?: string): MatchSet {
    const except = exceptFilterId === undefined ? undefined : this.#conditions.get(exceptFilterId);
    if (except && this.#conditions.size === 1) return this.#start;
    return remember(this.#sets, except, () => {
      const { segments, scope, wholeProducts } = this.#start;
      const splits = [...this.#conditions.values()].some((it) => it !== except && it.perVariant);
      const bits = except ? this.#withFailing(except.passing) : this.#failingNone;
      return new MatchSet(segments, scope, bits, wholeProducts && !splits);
    });
  }

  #withFailing(passing: Bits): Bits {
    const [none, oneAtMost] = [this.#failingNone, this.#failingOneAtMost];
    const bits = workingWords(none.length);
    for (let i = 0; i < bits.length; i++) bits[i] = none[i]! | (oneAtMost[i]! & ~passing[i]!);
    return bits;
  }
}

function narrow(none: Bits, oneAtMost: Bits, passing: Bits, nextOneAtMost: Bits): void {
  for (let i = 0; i < none.length; i++) {
    const clean = none[i]!;
    const passes = passing[i]!;
    nextOneAtMost[i] = clean | (oneAtMost[i]! & passes);
    none[i] = clean & passes;
  }
}
