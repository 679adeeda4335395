import { PRICE } from '#schema/rules/tree';
import type { EngineHit, PageRequest, Position, Sort } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { Best, compareText } from './best.js';
import { lowestBit } from './bits.js';
import type { MatchSet } from './match-set.js';
import { leadingKey, type Segment } from './segment.js';
import { compareAt, stringAt } from './string-table.js';
import { zonesOf } from './zones.js';

/** Every order is by `key`, ascending, then by `name` if it has names, then by id. */
interface Place {
  key: number;
  name: string;
  id: string;
}

interface Candidate extends Place {
  segment: number;
  row: number;
}

/** Collects a page. Most products are turned away by one comparison with `limit`. */
class Collector {
  /** No product with a higher key can get on the page. */
  limit = Infinity;
  readonly best: Best<Candidate>;
  readonly #segments: readonly Segment[];
  readonly #request: PageRequest;
  readonly #after: Place | null;

  constructor(segments: readonly Segment[], request: PageRequest) {
    this.#segments = segments;
    this.#request = request;
    this.#after = request.after && placeOf(request.sort, request.after);
    this.best = new Best<Candidate>(
      request.size,
      (a, b) => a.key - b.key || compareText(a.name, b.name) || compareText(a.id, b.id),
    );
  }

  offer(key: number, segment: number, row: number): void {
    const { last } = this.best;
    if (this.#after && this.#compare(key, segment, row, this.#after) <= 0) return;
    if (last && this.#compare(key, segment, row, last) > 0) return;
    const from = this.#segments[segment]!;
    const id = stringAt(from.chunk.rows.ids, row);
    if (this.#request.without.includes(id)) return;
    const name = this.#request.sort === 'NAME' ? stringAt(from.nameOrder().names, row) : '';
    this.best.offer({ key, name, id, segment, row });
    this.limit = this.best.last?.key ?? Infinity;
  }

  #compare(key: number, segment: number, row: number, other: Place): number {
    if (key !== other.key) return key < other.key ? -1 : 1;
    const from = this.#segments[segment]!;
    const named = this.#request.sort === 'NAME';
    const byName = named ? compareAt(from.nameOrder().names, row, other.name) : 0;
    return byName || compareAt(from.chunk.rows.ids, row, other.id);
  }
}

function placeOf(sort: Sort, [key, id]: Position): Place {
  if (sort === 'NAME') return { key: leadingKey(String(key)), name: String(key), id };
  return { key: key === null ? Infinity : Number(key), name: '', id };
}

export function findPage(
  matches: MatchSet,
  text: TextMatch | null,
  request: PageRequest,
): EngineHit[] {
  const { segments } = matches;
  const { sort } = request;
  const collector = new Collector(segments, request);
  const sign = sort === 'NEWEST' || sort === 'PRICE_DESC' ? -1 : 1;
  const byOrdinal = sort === 'NEWEST' || (sort === 'RELEVANCE' && !text);
  for (let step = 0; step < segments.length; step++) {
    const segment = sign > 0 ? step : segments.length - 1 - step;
    // Segments are in the order of their ordinals, so no later one can do better.
    if (byOrdinal && collector.best.last) break;
    if (!matches.scope.touches(segment)) continue;
    const { chunk } = segments[segment]!;
    if (byOrdinal)
      offerEach(matches, segment, sign, collector, (row) => sign * chunk.rows.ordinals[row]!);
    else if (sort === 'NAME') {
      const { keys } = segments[segment]!.nameOrder();
      offerEach(matches, segment, sign, collector, (row) => keys[row]!);
    } else if (text && sort === 'RELEVANCE') {
      offerEach(matches, segment, sign, collector, (row) => -text.score(segment, row));
    } else offerByPrice(matches, segment, sign, collector);
  }
  return collector.best.items.map(({ key, name, id, segment, row }) => ({
    productId: id,
    variantOrdinal: cheapestVariant(matches, segment, row),
    position: [sort === 'NAME' ? name : key === Infinity ? null : key, id],
  }));
}

/** With a negative `direction` it starts from the end, where the best then are. */
function offerEach(
  { segments, scope: { starts, words }, bits }: MatchSet,
  segment: number,
  direction: number,
  collector: Collector,
  keyOf: (product: number) => number,
): void {
  const { productOf } = segments[segment]!;
  const [from, to] = [starts[segment]!, starts[segment + 1]!];
  let previous = -1;
  for (let i = direction > 0 ? from : to - 1; i >= from && i < to; i += direction) {
    for (let rest = bits[i]!; rest !== 0; ) {
      const bit = direction > 0 ? lowestBit(rest) : 31 - Math.clz32(rest);
      const product = productOf[(words[i]! << 5) | bit]!;
      rest ^= 1 << bit;
      if (product === previous) continue;
      previous = product;
      const key = keyOf(product);
      if (key <= collector.limit) collector.offer(key, segment, product);
    }
  }
}

/** A product that belongs on the page has a variant whose price would: its cheapest. */
function offerByPrice(matches: MatchSet, at: number, sign: number, collector: Collector): void {
  const { starts, words } = matches.scope;
  const segment = matches.segments[at]!;
  const { prices } = segment.chunk;
  const column = segment.numbers(PRICE);
  const zones = column && zonesOf(column, segment);
  let previous = -1;
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    const word = words[i]!;
    const best = zones ? sign * zones[2 * word + (sign > 0 ? 0 : 1)]! : Infinity;
    if (best > collector.limit) continue;
    for (let rest = matches.bits[i]!; rest !== 0; rest &= rest - 1) {
      const variant = (word << 5) | lowestBit(rest);
      const product = segment.productOf[variant]!;
      if (sign * prices[variant]! > collector.limit || product === previous) continue;
      previous = product;
      const price = prices[cheapestRow(matches, at, product)]!;
      collector.offer(price === Infinity ? price : sign * price, at, product);
    }
  }
}

function cheapestRow(matches: MatchSet, segment: number, product: number): number {
  const { prices, rows } = matches.segments[segment]!.chunk;
  let cheapest = -1;
  for (let row = rows.variantStarts[product]!; row < rows.variantStarts[product + 1]!; row++) {
    const cheaper = cheapest < 0 || prices[row]! < prices[cheapest]!;
    if (cheaper && matches.has(segment, row)) cheapest = row;
  }
  return cheapest;
}

/** The ordinal of a product's cheapest variant in the set, or -1 when it has none there. */
export function cheapestVariant(matches: MatchSet, segment: number, product: number): number {
  const row = cheapestRow(matches, segment, product);
  return row < 0 ? -1 : matches.segments[segment]!.chunk.rows.variantOrdinals[row]!;
}
