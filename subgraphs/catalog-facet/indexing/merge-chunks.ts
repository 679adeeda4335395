import { type Bits, emptyBits, forEachBit, setBit } from '../facets/bits.js';
import { type Chunk, isSetsName, type Rows, variantCount } from '../facets/chunk.js';
import { type Moves, mergePostings } from '../facets/postings.js';
import { stringAt, stringTable } from '../facets/string-table.js';

interface Side {
  chunk: Chunk;
  products: Moves;
  variants: Moves;
}

/**
 * The stored chunk without the replaced products, and with those of the fresh one. Verdicts of
 * rules move with their rows, so only the fresh products are ever evaluated. The outcome is what
 * building the whole chunk anew would give, byte for byte.
 */
export function mergeChunks(stored: Chunk, replaced: ReadonlySet<number>, fresh: Chunk): Chunk {
  const sides = [side(stored), side(fresh)] as const;
  const [a, b] = sides;
  const variantStarts = interleave(a, replaced, b);
  const productTotal = variantStarts.length - 1;
  const variantTotal = variantStarts[productTotal]!;

  const postings = (name: 'sections' | 'shared' | 'nameWords' | 'detailWords') =>
    mergePostings([stored[name], a.products], [fresh[name], b.products], productTotal);
  const numbers = (level: 'products' | 'variants', pick: (chunk: Chunk) => ArrayLike<number>) => {
    const merged = new Float64Array(level === 'products' ? productTotal : variantTotal);
    for (const from of sides) {
      const values = pick(from.chunk);
      forEachMove(from[level], (row, target) => {
        merged[target] = values[row]!;
      });
    }
    return merged;
  };
  const strings = (name: 'ids' | 'names') => {
    const merged = new Array<string>(productTotal);
    for (const { chunk, products } of sides) {
      forEachMove(products, (row, target) => {
        merged[target] = stringAt(chunk.rows[name], row);
      });
    }
    return stringTable(merged);
  };
  const bits = (pick: (chunk: Chunk) => Bits | undefined) => {
    const merged = emptyBits(variantTotal);
    for (const { chunk, variants } of sides) {
      forEachBit(pick(chunk) ?? emptyBits(0), (row) => {
        if (variants[row]! >= 0) setBit(merged, variants[row]!);
      });
    }
    return merged;
  };

  const merged: Chunk = {
    rows: {
      ordinals: new Uint32Array(numbers('products', ({ rows }) => rows.ordinals)),
      shelves: numbers('products', ({ rows }) => rows.shelves),
      ids: strings('ids'),
      names: strings('names'),
      variantStarts,
      variantOrdinals: new Uint32Array(numbers('variants', ({ rows }) => rows.variantOrdinals)),
    },
    versions: numbers('products', (chunk) => chunk.versions),
    prices: numbers('variants', (chunk) => chunk.prices),
    soldOut: bits((chunk) => chunk.soldOut),
    sections: postings('sections'),
    shared: postings('shared'),
    own: mergePostings([stored.own, a.variants], [fresh.own, b.variants], variantTotal),
    nameWords: postings('nameWords'),
    detailWords: postings('detailWords'),
  };
  for (const name of Object.keys(fresh).filter(isSetsName)) {
    const sets = Object.keys(fresh[name]!).map((key) => [key, bits((chunk) => chunk[name]?.[key])]);
    merged[name] = Object.fromEntries(sets);
  }
  return merged;
}

function side(chunk: Chunk): Side {
  const products = new Int32Array(chunk.rows.ordinals.length).fill(-1);
  return { chunk, products, variants: new Int32Array(variantCount(chunk.rows)).fill(-1) };
}

/** Fills in each side's moves, and returns where each merged product's variants start. */
function interleave(stored: Side, replaced: ReadonlySet<number>, fresh: Side): Uint32Array {
  const starts = [0];
  const place = ({ chunk, products, variants }: Side, row: number) => {
    const { variantStarts } = chunk.rows;
    let next = starts[starts.length - 1]!;
    for (let v = variantStarts[row]!; v < variantStarts[row + 1]!; v++) variants[v] = next++;
    products[row] = starts.length - 1;
    starts.push(next);
  };
  let freshRow = 0;
  stored.chunk.rows.ordinals.forEach((ordinal, row) => {
    if (replaced.has(ordinal)) return;
    while (comesFirst(fresh.chunk.rows, freshRow, stored.chunk.rows, row)) place(fresh, freshRow++);
    place(stored, row);
  });
  while (freshRow < fresh.products.length) place(fresh, freshRow++);
  return Uint32Array.from(starts);
}

function comesFirst(a: Rows, rowA: number, b: Rows, rowB: number): boolean {
  if (rowA === a.ordinals.length) return false;
  return (a.shelves[rowA]! - b.shelves[rowB]! || a.ordinals[rowA]! - b.ordinals[rowB]!) < 0;
}

function forEachMove(moves: Moves, visit: (row: number, target: number) => void): void {
  for (let row = 0; row < moves.length; row++) if (moves[row]! >= 0) visit(row, moves[row]!);
}
