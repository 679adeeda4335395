import { valueTest } from '#schema/rules/evaluate';
import {
  type AttributeLeaf,
  leavesOf,
  NAME,
  PRICE,
  type Rule,
  type Value,
} from '#schema/rules/tree';
import { type Bits, emptyBits, intersect, invert, setBit, unite } from '../facets/bits.js';
import { type FacetChunk, setProduct, valuesOf, variantCount } from '../facets/chunk.js';
import type { Postings } from '../facets/postings.js';
import { indexOf, stringAt } from '../facets/string-table.js';
import type { SectionTree } from '../sections/section-tree.js';

/** For each path that a rule names, the ids of that section and of all below it. */
export type RuleSections = [path: string, ids: string[]][];

export function sectionsNamedBy(rule: Rule, tree: SectionTree): RuleSections {
  const paths = leavesOf(rule).flatMap((leaf) => (leaf.kind === 'section' ? leaf.path : []));
  return [...new Set(paths)].map((path) => {
    const section = tree.byPath(path);
    const ids = section ? tree.subtree(section).map(({ id }) => id) : [];
    return [path, ids.sort()];
  });
}

/** Gives the variants of a chunk that pass. */
export type CompiledRule = (chunk: ChunkReader) => Bits;

export function compileRule(rule: Rule, sections: RuleSections): CompiledRule {
  switch (rule.kind) {
    case 'and':
    case 'or': {
      const operands = rule.operands.map((operand) => compileRule(operand, sections));
      const combine = rule.kind === 'and' ? intersect : unite;
      return (reader) => operands.map((operand) => operand(reader)).reduce(combine);
    }
    case 'not': {
      const operand = compileRule(rule.operand, sections);
      return (reader) => invert(operand(reader), reader.variantCount);
    }
    case 'section': {
      const ids = sections.find(([path]) => path === rule.path)?.[1] ?? [];
      return (reader) => reader.inSections(ids);
    }
    default:
      return compileLeaf(rule);
  }
}

function compileLeaf(leaf: AttributeLeaf): CompiledRule {
  const attribute = leaf.attribute.id;
  const test = valueTest(leaf);
  if (attribute === PRICE) return (reader) => reader.withPrice(test);
  if (attribute === NAME) return (reader) => reader.withName(test);
  return (reader) => reader.withValue(attribute, test);
}

type Test = (value: Value) => boolean;

/** Finds the variants of one chunk that pass a test, asking once for each distinct value. */
export class ChunkReader {
  readonly variantCount: number;
  readonly #chunk: FacetChunk;
  readonly #values = new Map<string, Record<'shared' | 'own', ReturnType<typeof valuesOf>>>();

  constructor(chunk: FacetChunk) {
    this.#chunk = chunk;
    this.variantCount = variantCount(chunk.rows);
  }

  inSections(ids: readonly string[]): Bits {
    const { sections } = this.#chunk;
    const bits = emptyBits(this.variantCount);
    for (const id of ids) {
      const term = indexOf(sections.terms, id);
      if (term >= 0) this.#addProducts(bits, sections, term);
    }
    return bits;
  }

  withValue(attribute: string, test: Test): Bits {
    const { shared, own } = this.#chunk;
    const values = this.#values.get(attribute) ?? {
      shared: valuesOf(shared, attribute),
      own: valuesOf(own, attribute),
    };
    this.#values.set(attribute, values);
    const bits = emptyBits(this.variantCount);
    for (const { term } of values.shared.filter(test)) this.#addProducts(bits, shared, term);
    for (const { term } of values.own.filter(test)) {
      for (let i = own.starts[term]!; i < own.starts[term + 1]!; i++) setBit(bits, own.rows[i]!);
    }
    return bits;
  }

  withPrice(test: Test): Bits {
    const { prices } = this.#chunk;
    const bits = emptyBits(this.variantCount);
    const value = { folded: '', number: 0 };
    for (let row = 0; row < prices.length; row++) {
      value.number = prices[row]!;
      if (value.number < Infinity && test(value)) setBit(bits, row);
    }
    return bits;
  }

  withName(test: Test): Bits {
    const { rows } = this.#chunk;
    const bits = emptyBits(this.variantCount);
    for (let row = 0; row < rows.ordinals.length; row++) {
      if (test({ folded: stringAt(rows.names, row), number: null })) setProduct(bits, rows, row);
    }
    return bits;
  }

  #addProducts(bits: Bits, { starts, rows }: Postings, term: number): void {
    for (let i = starts[term]!; i < starts[term + 1]!; i++) {
      setProduct(bits, this.#chunk.rows, rows[i]!);
    }
  }
}
