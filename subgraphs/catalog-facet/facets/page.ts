import { PRICE } from '#schema/rules/tree';
import type { EngineHit, PageRequest } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { type Bits, lowestBit } from './bits.js';
import { chunkOf } from './chunk.js';
import type { Column } from './column.js';
import type { MatchSet } from './match-set.js';
import { PageCollector } from './page-collector.js';
import { rankingOf, stretchOf } from './ranking.js';
import type { Segment } from './segment.js';
import { zonesOf } from './zones.js';

export function findPage(
  matches: MatchSet,
  text: TextMatch | null,
  request: PageRequest,
): EngineHit[] {
  const { segments } = matches;
  const { sort, after } = request;
  const page = new PageCollector(segments, request);
  const sign = sort === 'NEWEST' || sort === 'PRICE_DESC' ? -1 : 1;
  for (let step = 0; step < segments.length; step++) {
    const at = sign > 0 ? step : segments.length - 1 - step;
    const segment = segments[at]!;
    if (!matches.scope.touches(at)) continue;
    if (sort === 'PRICE_ASC' || sort === 'PRICE_DESC') offerByPrice(matches, at, sign, page);
    else if (sort === 'NAME') {
      const { keys, zones } = segment.nameOrder();
      offerByKey(matches, at, keys, zones, sign, page);
    } else if (text && sort === 'RELEVANCE') {
      offerByKey(matches, at, text.scores(at), null, -1, page);
    } else {
      // Segments are in the order of their ordinals, so only the cursor's and the next few count.
      const { ordinals } = segment.chunk.rows;
      if (after && sign * (chunkOf(ordinals[0]!) - chunkOf(sign * page.floor)) < 0) continue;
      offerByKey(matches, at, ordinals, null, sign, page);
      if (page.best.last) break;
    }
  }
  return page.best.items.map((item) => ({
    productId: item.id,
    variantOrdinal: cheapestVariant(matches, item.segment, item.row),
    position: page.positionOf(item),
  }));
}

/** With a negative sign the highest keys are best, and it starts from the end. */
function offerByKey(
  { segments, scope: { starts, words }, bits }: MatchSet,
  at: number,
  keys: Float64Array | Uint32Array,
  zones: Float64Array | null,
  sign: number,
  page: PageCollector,
): void {
  const { productOf } = segments[at]!;
  const from = starts[at]!;
  const to = starts[at + 1]!;
  let previous = -1;
  for (let i = sign > 0 ? from : to - 1; i >= from && i < to; i += sign) {
    const word = words[i]!;
    if (zones && (zones[2 * word]! > page.limit || zones[2 * word + 1]! < page.floor)) continue;
    for (let rest = bits[i]!; rest !== 0; ) {
      const bit = sign > 0 ? lowestBit(rest) : 31 - Math.clz32(rest);
      const product = productOf[(word << 5) | bit]!;
      const key = sign * keys[product]!;
      rest ^= 1 << bit;
      if (key > page.limit || key < page.floor || product === previous) continue;
      previous = product;
      page.offer(key, at, product);
    }
  }
}

/** A product that belongs on the page has a variant whose price would: its cheapest. */
function offerByPrice(matches: MatchSet, at: number, sign: number, page: PageCollector): void {
  const { starts, words } = matches.scope;
  const segment = matches.segments[at]!;
  const { prices } = segment.chunk;
  const column = segment.numbers(PRICE);
  const zones = column && zonesOf(column, segment);
  const keyOf = (variant: number) =>
    prices[variant]! < Infinity ? sign * prices[variant]! : Infinity;
  const { bits } = matches;
  const [below, upTo] = column ? candidates(column, segment, sign, page) : [];
  if (below && below === upTo) return;
  let previous = -1;
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    const word = words[i]!;
    let rest = bits[i]!;
    if (below && upTo && zones) {
      const best = sign * zones[2 * word + (sign > 0 ? 0 : 1)]!;
      rest &= upTo[word]! & ~below[word]! & -Number(best <= page.limit);
    }
    for (; rest !== 0; rest &= rest - 1) {
      const variant = (word << 5) | lowestBit(rest);
      const key = keyOf(variant);
      // One test, because either half alone is as hard to predict as a coin.
      if (Number(key > page.limit) | Number(key < page.floor)) continue;
      const product = segment.productOf[variant]!;
      if (product === previous) continue;
      previous = product;
      page.offer(keyOf(cheapestRow(matches, at, product)), at, product);
    }
  }
}

/** Once the page is full, the variants that could still join it are in the second and not the first. */
function candidates(
  column: Column,
  segment: Segment,
  sign: number,
  { floor, limit }: PageCollector,
): Bits[] {
  if (limit === Infinity) return [];
  const ranking = rankingOf(column, segment);
  const [min, max] = sign > 0 ? [floor, limit] : [-limit, -floor];
  const [from, to] = stretchOf(column, ranking, min, max);
  const { firsts, step } = ranking;
  const below = firsts[Math.floor(from / step)]!;
  return [below, from === to ? below : firsts[Math.ceil(to / step)]!];
}

function cheapestRow(matches: MatchSet, at: number, product: number): number {
  const { prices, rows } = matches.segments[at]!.chunk;
  let cheapest = -1;
  for (let row = rows.variantStarts[product]!; row < rows.variantStarts[product + 1]!; row++) {
    const cheaper = cheapest < 0 || prices[row]! < prices[cheapest]!;
    if (cheaper && matches.has(at, row)) cheapest = row;
  }
  return cheapest;
}

/** The ordinal of a product's cheapest variant in the set, or -1 when it has none there. */
export function cheapestVariant(matches: MatchSet, at: number, product: number): number {
  const row = cheapestRow(matches, at, product);
  return row < 0 ? -1 : matches.segments[at]!.chunk.rows.variantOrdinals[row]!;
}
