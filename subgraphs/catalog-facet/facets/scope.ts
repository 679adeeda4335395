import { type Bits, setRange, wordsFor } from './bits.js';
import { CHUNK_PRODUCTS, setProduct, variantCount } from './chunk.js';
import type { Segment } from './segment.js';
import { indexOf, sizeOf, stringAt } from './string-table.js';
import { workingWords } from './workspace.js';

/** Products have places across all segments: this plus their row. Place 0 is no product's. */
export function firstPlace(segment: number): number {
  return segment * CHUNK_PRODUCTS + 1;
}

/**
 * The words of the segments' bitmaps that hold a section's variants. A query copies just those,
 * end to end, so its work follows the size of the section and not of the catalog. A `Bits` "in
 * scope" has one word for each of `words`.
 */
export class Scope {
  /** Where each segment's words start, and one more for the end. */
  readonly starts: Uint32Array;
  /** The index of each word within its segment. */
  readonly words: Int32Array;
  /** The section's own variants, in scope. */
  readonly members: Bits;
  /** The last variant of each product, in scope. */
  readonly lastVariants: Bits;
  /** For each word, the place of the product that its first variant belongs to. */
  readonly firstProducts: Int32Array;
  /** Room for the bitmap of any one segment. It is all zero between uses. */
  readonly scratch: Bits;

  constructor(segments: readonly Segment[], sectionIds: readonly string[] | null, scratch: Bits) {
    const wanted = sectionIds && new Set(sectionIds);
    const words: number[] = [];
    const members: number[] = [];
    const firstProducts: number[] = [];
    this.scratch = scratch;
    this.starts = new Uint32Array(segments.length + 1);
    segments.forEach((segment, index) => {
      const rowCount = variantCount(segment.chunk.rows);
      if (wanted) markSections(segment, wanted, scratch);
      else setRange(scratch, 0, rowCount);
      for (let word = 0; word < wordsFor(rowCount); word++) {
        if (scratch[word] === 0) continue;
        words.push(word);
        members.push(scratch[word]!);
        firstProducts.push(firstPlace(index) + segment.productOf[word << 5]!);
        scratch[word] = 0;
      }
      this.starts[index + 1] = words.length;
    });
    this.words = new Int32Array(words);
    this.firstProducts = new Int32Array(firstProducts);
    this.members = new Int32Array(members);
    this.lastVariants = new Int32Array(words.length);
    this.gatherAll(
      segments.map(({ lastVariants }) => lastVariants),
      this.lastVariants,
    );
  }

  touches(segment: number): boolean {
    return this.starts[segment]! < this.starts[segment + 1]!;
  }

  /** Adds a segment's bitmap to a set in scope. */
  gather(segment: number, bitmap: Bits, into: Bits): void {
    const { words } = this;
    const end = this.starts[segment + 1]!;
    let i = this.starts[segment]!;
    for (; i + 4 <= end; i += 4) {
      into[i]! |= bitmap[words[i]!]!;
      into[i + 1]! |= bitmap[words[i + 1]!]!;
      into[i + 2]! |= bitmap[words[i + 2]!]!;
      into[i + 3]! |= bitmap[words[i + 3]!]!;
    }
    for (; i < end; i++) into[i]! |= bitmap[words[i]!]!;
  }

  gatherAll(bitmaps: readonly (Bits | null)[], into: Bits): void {
    for (let segment = 0; segment < bitmaps.length; segment++) {
      const bitmap = bitmaps[segment];
      if (bitmap) this.gather(segment, bitmap, into);
    }
  }

  /** It lasts as long as the workspace's lease. */
  emptySet(): Bits {
    return workingWords(this.words.length).fill(0);
  }
}

function markSections({ chunk }: Segment, wanted: ReadonlySet<string>, bits: Bits): void {
  const { terms, starts, rows } = chunk.sections;
  const mark = (term: number) => {
    for (let i = starts[term]!; i < starts[term + 1]!; i++) setProduct(bits, chunk.rows, rows[i]!);
  };
  // Walk whichever list is shorter.
  if (wanted.size < sizeOf(terms) / 4) {
    for (const id of wanted) {
      const term = indexOf(terms, id);
      if (term >= 0) mark(term);
    }
  } else {
    for (let term = 0; term < sizeOf(terms); term++) {
      if (wanted.has(stringAt(terms, term))) mark(term);
    }
  }
}
