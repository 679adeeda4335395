import type { EngineHit, PageRequest, Position, Sort } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { Best, compareText } from './best.js';
import type { MatchSet } from './match-set.js';
import { leadingKey, type Segment } from './segment.js';
import { compareAt, stringAt } from './string-table.js';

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
    const { chunk } = segments[segment]!;
    // Segments are in the order of their ordinals, so no later one can do better.
    if (byOrdinal && collector.best.last) break;
    if (byOrdinal) offerByKey(matches, segment, chunk.rows.ordinals, sign, collector);
    else if (sort === 'NAME') {
      offerByKey(matches, segment, segments[segment]!.nameOrder().keys, sign, collector);
    } else if (text && sort === 'RELEVANCE') offerByScore(matches, segment, text, collector);
    else offerByPrice(matches, segment, sign, collector);
  }
  return collector.best.items.map(({ key, name, id, segment, row }) => ({
    productId: id,
    variantOrdinal: cheapestVariant(matches, segment, row),
    position: [sort === 'NAME' ? name : key === Infinity ? null : key, id],
  }));
}

function offerByKey(
  { products: { rows, starts } }: MatchSet,
  segment: number,
  keys: Float64Array,
  sign: number,
  collector: Collector,
): void {
  const [from, to] = [starts[segment]!, starts[segment + 1]!];
  for (let i = sign > 0 ? from : to - 1; i >= from && i < to; i += sign) {
    const key = sign * keys[rows[i]!]!;
    if (key <= collector.limit) collector.offer(key, segment, rows[i]!);
  }
}

function offerByScore(
  { products: { rows, starts } }: MatchSet,
  segment: number,
  text: TextMatch,
  collector: Collector,
): void {
  for (let i = starts[segment]!; i < starts[segment + 1]!; i++) {
    const key = -text.score(segment, rows[i]!);
    if (key <= collector.limit) collector.offer(key, segment, rows[i]!);
  }
}

function offerByPrice(matches: MatchSet, segment: number, sign: number, into: Collector): void {
  const { rows, starts } = matches.variants;
  const { productOf, chunk } = matches.segments[segment]!;
  const { prices } = chunk;
  const [from, to] = [starts[segment]!, starts[segment + 1]!];
  for (let i = from; i < to; i++) {
    // A product that belongs on the page has a variant that passes this: its cheapest.
    if (sign * prices[rows[i]!]! > into.limit) continue;
    const product = productOf[rows[i]!]!;
    while (i > from && productOf[rows[i - 1]!] === product) i--;
    let cheapest = prices[rows[i]!]!;
    while (i + 1 < to && productOf[rows[i + 1]!] === product) {
      cheapest = Math.min(cheapest, prices[rows[++i]!]!);
    }
    into.offer(cheapest === Infinity ? cheapest : sign * cheapest, segment, product);
  }
}

/** The ordinal of a product's cheapest variant in the set, or -1 when it has none there. */
export function cheapestVariant(matches: MatchSet, segment: number, product: number): number {
  const { prices, rows } = matches.segments[segment]!.chunk;
  let cheapest = -1;
  for (let row = rows.variantStarts[product]!; row < rows.variantStarts[product + 1]!; row++) {
    const cheaper = cheapest < 0 || prices[row]! < prices[cheapest]!;
    if (cheaper && matches.has(segment, row)) cheapest = row;
  }
  return cheapest < 0 ? -1 : rows.variantOrdinals[cheapest]!;
}
