import type { PageRequest, Position, Sort } from '../browse/engine.js';
import { Best, compareText } from './best.js';
import { leadingKey } from './name-order.js';
import type { Segment } from './segment.js';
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

/** Collects a page. Only a product with a key from `floor` to `limit` is worth offering. */
export class PageCollector {
  readonly floor: number;
  limit = Infinity;
  readonly best: Best<Candidate>;
  readonly #segments: readonly Segment[];
  readonly #request: PageRequest;
  readonly #after: Place | null;

  constructor(segments: readonly Segment[], request: PageRequest) {
    this.#segments = segments;
    this.#request = request;
    this.#after = request.after && placeOf(request.sort, request.after);
    this.floor = this.#after?.key ?? -Infinity;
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

  positionOf({ key, name, id }: Place): Position {
    return [this.#request.sort === 'NAME' ? name : key === Infinity ? null : key, id];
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
