import {
  type DocumentNode,
  getOperationAST,
  type OperationDefinitionNode,
  separateOperations,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import {
  type CacheHints,
  type CachePolicy,
  cachePolicyOf,
  NO_STORE,
} from '../caching/cache-policy.js';
import { Refusal } from '../errors.js';
import type { Executor, Run, Variables } from '../execution/execution.js';
import { costOf } from '../limits/cost.js';
import { applyConditions, conditionVariables } from './conditions.js';
import { allFields, coordinateOf, fieldTree, type SelectedField } from './field-tree.js';
import { neverNullVariables } from './null-variables.js';
import { expandedFieldCount, fragmentsOf } from './selections.js';

/** All that is worked out once for an operation, rather than for each of its requests. */
export interface Operation {
  readonly definition: OperationDefinitionNode;
  readonly document: DocumentNode;
  readonly rootFields: readonly SelectedField[];
  readonly coordinates: ReadonlySet<string>;
  readonly neverNull: readonly string[];
  readonly policy: CachePolicy;
  readonly cost: (variables: Variables) => number;
  readonly run: Run;
}

/** One named operation of a document, in each form that its `@skip` and `@include` have taken. */
interface Variants {
  readonly document: DocumentNode;
  readonly conditions: readonly string[];
  readonly byConditions: Map<string, Operation>;
}

interface KnownDocument {
  readonly document: DocumentNode;
  readonly byName: Map<string | undefined, Variants>;
  weight: number;
}

// A weight of one is a character of source. Its syntax tree takes about a hundred bytes.
const MAX_WEIGHT = 400_000;
const MAX_DOCUMENT_WEIGHT = MAX_WEIGHT / 8;
const FIELD_WEIGHT = 4;
const ENTRY_WEIGHT = 50;

/** The documents that have passed validation at one endpoint, by their text. */
export class Operations {
  readonly #executor: Executor;
  readonly #hints: CacheHints;
  readonly #known = new LRUCache<string, KnownDocument>({
    maxSize: MAX_WEIGHT,
    maxEntrySize: MAX_DOCUMENT_WEIGHT,
  });

  constructor(executor: Executor, hints: CacheHints) {
    this.#executor = executor;
    this.#hints = hints;
  }

  /** Undefined when the text is new, or holds no such operation. */
  find(text: string, name: string | undefined, variables: Variables): Operation | undefined {
    const known = this.#known.get(text);
    return known && this.#select(text, known, name, variables);
  }

  /** Takes a validated document. Undefined when it holds no such operation. */
  add(
    text: string,
    document: DocumentNode,
    name: string | undefined,
    variables: Variables,
  ): Operation | undefined {
    const known = this.#known.get(text) ?? { document, byName: new Map(), weight: text.length };
    return this.#select(text, known, name, variables);
  }

  #select(
    text: string,
    known: KnownDocument,
    name: string | undefined,
    variables: Variables,
  ): Operation | undefined {
    let variants = known.byName.get(name);
    if (!variants) {
      const definition = getOperationAST(known.document, name);
      const document =
        definition && separateOperations(known.document)[definition.name?.value ?? ''];
      if (!document) return undefined;
      variants = { document, conditions: conditionVariables(document), byConditions: new Map() };
      known.byName.set(name, variants);
    }
    let key = '';
    for (const condition of variants.conditions) {
      const value = variables[condition];
      key += typeof value === 'boolean' ? Number(value) : value === undefined ? '-' : '?';
    }
    let operation = variants.byConditions.get(key);
    if (!operation) {
      operation = this.#prepare(applyConditions(variants.document, variables));
      variants.byConditions.set(key, operation);
      known.weight += ENTRY_WEIGHT + FIELD_WEIGHT * expandedFieldCount(variants.document);
      this.#known.delete(text);
      this.#known.set(text, known, { size: known.weight });
    }
    return operation;
  }

  #prepare(document: DocumentNode): Operation {
    const { schema } = this.#executor;
    const definition = getOperationAST(document) as OperationDefinitionNode;
    const root = schema.getRootType(definition.operation);
    if (!root) {
      throw new Refusal(
        400,
        'GRAPHQL_VALIDATION_FAILED',
        `This endpoint has no ${definition.operation}s.`,
      );
    }
    const rootFields = fieldTree(root, definition.selectionSet, {
      schema,
      fragments: fragmentsOf(document),
    });
    return {
      definition,
      document,
      rootFields,
      coordinates: new Set(allFields(rootFields).map(coordinateOf)),
      policy: definition.operation === 'query' ? cachePolicyOf(rootFields, this.#hints) : NO_STORE,
      neverNull: neverNullVariables(schema, document, definition),
      cost: costOf(rootFields, definition),
      run: this.#executor.prepare(document),
    };
  }
}
