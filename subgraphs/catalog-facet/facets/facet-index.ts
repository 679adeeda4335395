import { remember } from '#platform/remember';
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
import { ProductBank, VariantBank } from './bank.js';
import { Banks, MAX_BANKED_VALUES } from './banks.js';
import { type Bits, emptyBits } from './bits.js';
import { type Chunk, chunkOf, setsName, variantCount, variantsWith } from './chunk.js';
import { type Column, variantsIn } from './column.js';
import { Dictionary } from './facet-columns.js';
import { IndexMatches } from './index-matches.js';
import { Scope } from './scope.js';
import { Segment } from './segment.js';

export interface KeyColumns {
  name: string;
  dictionary: Dictionary;
  /** The dictionary's size in this version. A later one may add to it. */
  slotCount: number;
  /** One for each segment. */
  columns: (Column | null)[];
  perVariant: boolean;
  /** By key, once it has been selected: its variants in each segment. */
  holders: Map<string, (Bits | null)[]>;
}

/** A section with nothing selected. */
export interface SectionBase {
  scope: Scope;
  variants: Bits;
  /** What has been measured of it, by the thing measured and the measure's name. */
  totals: WeakMap<object, Map<string, unknown>>;
}

const WHOLE_CATALOG = {};
/** With more, reading a facet's whole column is quicker. */
const MAX_KEYS_LOOKED_UP = 8;

/** The in-memory engine over one version of the index. A newer version is a new object. */
export class FacetIndex implements BrowseEngine {
  readonly segments: readonly Segment[];
  readonly banks: { ofProducts: Banks; ofVariants: Banks };
  readonly #chunks: readonly Chunk[];
  readonly #byNumber = new Map<number, Segment>();
  readonly #dictionaries: Map<string, Dictionary>;
  readonly #vocabulary: Vocabulary;
  readonly #scratch: Bits;
  readonly #scopes: WeakMap<object, Scope>;
  readonly #sections = new WeakMap<Scope, SectionBase>();
  readonly #sectionsInStock = new WeakMap<Scope, SectionBase>();
  readonly #keys = new WeakMap<ValueSource, KeyColumns>();
  readonly #numbers = new Map<string, (Column | null)[]>();
  #sectionKeys: KeyColumns | undefined;

  constructor(chunks: ReadonlyMap<number, Chunk>, previous?: FacetIndex) {
    for (const [number, chunk] of [...chunks].sort(([a], [b]) => a - b)) {
      if (chunk.rows.ordinals.length === 0) continue;
      const before = previous ? previous.#byNumber.get(number) : undefined;
      this.#byNumber.set(number, before?.chunk === chunk ? before : new Segment(chunk, before));
    }
    this.segments = [...this.#byNumber.values()];
    this.#chunks = this.segments.map(({ chunk }) => chunk);
    this.banks = previous?.banks ?? {
      ofProducts: new Banks(() => new ProductBank()),
      ofVariants: new Banks(() => new VariantBank()),
    };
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

  section(sectionIds: readonly string[] | null, inStock: boolean): SectionBase {
    const scope = remember(
      this.#scopes,
      sectionIds ?? WHOLE_CATALOG,
      () => new Scope(this.segments, sectionIds, this.#scratch),
    );
    return remember(inStock ? this.#sectionsInStock : this.#sections, scope, () => ({
      scope,
      variants: inStock ? this.#inStock(scope) : scope.members,
      totals: new WeakMap(),
    }));
  }

  search(query: SearchQuery): TextMatch {
    return new TextMatch(this.#chunks, this.#vocabulary, query);
  }

  keys(source: ValueSource): KeyColumns {
    return remember(this.#keys, source, () => {
      const name =
        source.kind === 'rules' ? setsName(source.filterId) : `values:${source.attribute}`;
      // Rules are numbered afresh from their keys, so that editing one uses up no slots.
      const dictionary =
        source.kind === 'rules'
          ? new Dictionary(source.keys.toSorted())
          : remember(this.#dictionaries, name, () => new Dictionary());
      return keyColumns(
        name,
        dictionary,
        this.segments.map((one) => one.keys(source, dictionary)),
      );
    });
  }

  /** Bitmaps, one for each segment in each list, that together hold the variants with some keys. */
  holders(source: ValueSource, keys: readonly string[]): (Bits | null)[][] {
    const { dictionary, slotCount, holders, columns } = this.keys(source);
    const known = keys.filter((key) => dictionary.slotOf(key) !== undefined);
    if (source.kind === 'rules' || slotCount <= MAX_BANKED_VALUES) {
      return known.map((key) =>
        remember(holders, key, () => this.segments.map((segment) => segment.holders(source, key))),
      );
    }
    if (known.length <= MAX_KEYS_LOOKED_UP) {
      return [this.#chunks.map((chunk) => variantsWith(chunk, source.attribute, known))];
    }
    const wanted = new Uint8Array(dictionary.keys.length);
    for (const key of known) wanted[dictionary.slotOf(key)!] = 1;
    return [columns.map((it, at) => it && variantsIn(it, this.#chunks[at]!.rows, wanted))];
  }

  numbers({ attribute }: RangeSource): (Column | null)[] {
    return remember(this.#numbers, attribute, () => this.segments.map((s) => s.numbers(attribute)));
  }

  sectionKeys(): KeyColumns {
    const dictionary = remember(this.#dictionaries, 'sections', () => new Dictionary());
    this.#sectionKeys ??= keyColumns(
      'sections',
      dictionary,
      this.segments.map((one) => one.sections(dictionary)),
    );
    return this.#sectionKeys;
  }

  #inStock(scope: Scope): Bits {
    const bitmaps = this.#chunks.map((chunk) => chunk.soldOut);
    const soldOut = new Int32Array(scope.words.length);
    scope.gatherAll(bitmaps, soldOut);
    return scope.members.map((word, i) => word & ~soldOut[i]!);
  }
}

function keyColumns(name: string, dictionary: Dictionary, columns: (Column | null)[]): KeyColumns {
  const perVariant = columns.some((column) => column?.perVariant);
  return {
    name,
    dictionary,
    slotCount: dictionary.keys.length,
    columns,
    perVariant,
    holders: new Map(),
  };
}
