import { KINDS, type Kind } from './kinds.js';
import type { Random } from './random.js';
import { COLLECTIONS, STYLES } from './vocabulary.js';

/** The two departments, a section for each kind, and Sale. */
export const FEWEST_SECTIONS = 2 + KINDS.length + 1;
const MOST_SECTIONS = FEWEST_SECTIONS + KINDS.length * STYLES.length * (1 + COLLECTIONS.length);

export interface Shelf {
  path: string[];
  style?: string;
  collection?: string;
}

/** A tree of the given size: below each kind come its styles, and below those, collections. */
export class SectionTree {
  readonly #shelves = new Map<Kind, Shelf[]>();

  constructor(size: number) {
    if (size < FEWEST_SECTIONS || size > MOST_SECTIONS) {
      throw new RangeError(
        `A demo has ${FEWEST_SECTIONS} to ${MOST_SECTIONS} sections, not ${size}.`,
      );
    }
    const below = size - FEWEST_SECTIONS;
    for (const [place, kind] of KINDS.entries()) {
      const length = Math.ceil((below - place) / KINDS.length);
      const shelves = Array.from({ length }, (_, index) => shelfAt(kind, index));
      this.#shelves.set(kind, length > 0 ? shelves : [{ path: [...kind.section] }]);
    }
  }

  place(kind: Kind, random: Random): Shelf {
    return random.pick(this.#shelves.get(kind) ?? []);
  }
}

function shelfAt(kind: Kind, index: number): Shelf {
  const style = STYLES[index % STYLES.length] as string;
  const collection = COLLECTIONS[Math.floor(index / STYLES.length) - 1];
  return { path: [...kind.section, style, ...(collection ? [collection] : [])], style, collection };
}
