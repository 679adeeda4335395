import type {
  BrowseEngine,
  ListingQuery,
  Matches,
  RangeSource,
  ValueSource,
} from '../browse/engine.js';
import type { SearchQuery } from '../search/search-query.js';
import { TextMatch } from '../search/text-match.js';
import { Vocabulary } from '../search/vocabulary.js';
import { type Bits, emptyBits } from './bits.js';
import { type Chunk, chunkOf, setsName, variantCount } from './chunk.js';
import { Dictionary, type KeyColumn, type NumberColumn } from './facet-columns.js';
import { IndexMatches } from './index-matches.js';
import { MatchSet } from './match-set.js';
import { remember } from './remember.js';
import { Scope } from './scope.js';
import { Segment } from './segment.js';

export interface KeyColumns {
  dictionary: Dictionary;
  /** One for each segment. */
  columns: (KeyColumn | null)[];
}

/** The in-memory engine over one version of the index. A newer version is a new object. */
export class FacetIndex implements BrowseEngine {
  readonly segments: readonly Segment[];
  readonly #chunks: readonly Chunk[];
  readonly #byNumber = new Map<number, Segment>();
  readonly #dictionaries: Map<string, Dictionary>;
  readonly #vocabulary: Vocabulary;
  readonly #scratch: Bits;
  readonly #scopes: WeakMap<object, Scope>;
  readonly #sections = new WeakMap<Scope, MatchSet>();
  readonly #sectionsInStock = new WeakMap<Scope, MatchSet>();
  readonly #keys = new WeakMap<ValueSource, KeyColumns>();
  readonly #numbers = new Map<string, (NumberColumn | null)[]>();
  #sectionKeys: KeyColumns | undefined;

  constructor(chunks: ReadonlyMap<number, Chunk>, previous?: FacetIndex) {
    for (const [number, chunk] of [...chunks].sort(([a], [b]) => a - b)) {
      if (chunk.rows.ordinals.length === 0) continue;
      const before = previous ? previous.#byNumber.get(number) : undefined;
      this.#byNumber.set(number, before?.chunk === chunk ? before : new Segment(chunk, before));
    }
    this.segments = [...this.#byNumber.values()];
    this.#chunks = this.segments.map(({ chunk }) => chunk);
    this.#dictionaries = previous ? previous.#dictionaries : new Map();
    this.#vocabulary = previous ? previous.#vocabulary : new Vocabulary();
    this.#scratch = emptyBits(Math.max(0, ...this.#chunks.map(({ rows }) => variantCount(rows))));
    const sameRows =
      previous?.segments.length === this.segments.length &&
      previous.#chunks.every(({ rows, sections }, index) => {
        const now = this.#chunks[index];
        return rows === now?.rows && sections === now.sections;
      });
    this.#scopes = sameRows ? previous.#scopes : new WeakMap();
  }

  match(query: ListingQuery): Matches {
    return new IndexMatches(this, query);
  }

  locate(ordinal: number): [segment: number, row: number] | null {
    const segment = this.#byNumber.get(chunkOf(ordinal));
    const row = segment?.chunk.rows.ordinals.indexOf(ordinal) ?? -1;
    return segment && row >= 0 ? [this.segments.indexOf(segment), row] : null;
  }

  /** A section with nothing selected. It is kept, and with it the section's own totals. */
  section(sectionIds: readonly string[] | null, inStock: boolean): MatchSet {
    const scope = remember(
      this.#scopes,
      sectionIds ?? WHOLE_CATALOG,
      () => new Scope(this.segments, sectionIds, this.#scratch),
    );
    return remember(inStock ? this.#sectionsInStock : this.#sections, scope, () => {
      if (!inStock) return new MatchSet(this.segments, scope, scope.members);
      const soldOut = scope.emptySet();
      for (const [index, chunk] of this.#chunks.entries()) {
        scope.gather(index, chunk.soldOut, soldOut);
      }
      const available = scope.members.map((word, i) => word & ~soldOut[i]!);
      return new MatchSet(this.segments, scope, available);
    });
  }

  search(query: SearchQuery): TextMatch {
    return new TextMatch(this.#chunks, this.#vocabulary, query);
  }

  keys(source: ValueSource): KeyColumns {
    return remember(this.#keys, source, () => {
      const name =
        source.kind === 'rules' ? setsName(source.filterId) : `values:${source.attribute}`;
      const dictionary = remember(this.#dictionaries, name, () => new Dictionary());
      return { dictionary, columns: this.segments.map((s) => s.keys(source, dictionary)) };
    });
  }

  numbers({ attribute }: RangeSource): (NumberColumn | null)[] {
    return remember(this.#numbers, attribute, () => this.segments.map((s) => s.numbers(attribute)));
  }

  sectionKeys(): KeyColumns {
    const dictionary = remember(this.#dictionaries, 'sections', () => new Dictionary());
    this.#sectionKeys ??= { dictionary, columns: this.segments.map((s) => s.sections(dictionary)) };
    return this.#sectionKeys;
  }
}

const WHOLE_CATALOG = {};
