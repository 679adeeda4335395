import { type DocumentNode, execute, type GraphQLSchema, subscribe, visit } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { chain } from '#platform/maybe-promise';
import { expandedFieldCount } from '../documents/selections.js';
import type { Executor, Run } from './execution.js';

const RUNS_BEFORE_COMPILING = 2;
const MAX_FIELDS_TO_COMPILE = 1_000;
// Counted in fields. Compiled code also keeps its whole source alive, unused operations included.
const CACHE_SIZE = 30_000;
const CHARACTERS_PER_FIELD = 15;
const FIELDS_PER_ENTRY = 20;
const COMPILE_WINDOW_MS = 10_000;
const COMPILE_BUDGET_MS = 1_500;

/** Interprets an operation until it has repeated, then runs it compiled. */
export function inProcessExecutor(schema: GraphQLSchema): Executor {
  const compiled = new LRUCache<DocumentNode, CompiledQuery>({ maxSize: CACHE_SIZE });
  let windowEndsAt = 0;
  let spentMs = 0;

  function compile(document: DocumentNode): CompiledQuery | undefined {
    const startedAt = performance.now();
    if (startedAt > windowEndsAt) [windowEndsAt, spentMs] = [startedAt + COMPILE_WINDOW_MS, 0];
    if (spentMs > COMPILE_BUDGET_MS) return undefined;
    const fields = expandedFieldCount(document);
    const characters = document.definitions[0]?.loc?.source.body.length ?? 0;
    const size = FIELDS_PER_ENTRY + fields + Math.ceil(characters / CHARACTERS_PER_FIELD);
    const query =
      fields <= MAX_FIELDS_TO_COMPILE &&
      isSafeToCompile(document) &&
      compileQuery(schema, document);
    spentMs += performance.now() - startedAt;
    if (!query || !isCompiledQuery(query)) return undefined;
    compiled.set(document, query, { size });
    return query;
  }

  function prepare(document: DocumentNode): Run {
    let runs = 0;
    const interpret: Run = (contextValue, variableValues) =>
      execute({ schema, document, contextValue, variableValues }) as ReturnType<Run>;
    return (execution, variables) => {
      let query = compiled.get(document);
      if (!query && ++runs > RUNS_BEFORE_COMPILING) {
        runs = 0;
        query = compile(document);
      }
      if (!query) return interpret(execution, variables);
      // Without data the variables were refused and nothing ran. The interpreter words that best.
      return chain(query.query(undefined, execution, variables), (result) =>
        result.data === undefined ? interpret(execution, variables) : result,
      );
    };
  }

  return {
    schema,
    prepare,
    subscribe: (document, contextValue, variableValues) =>
      subscribe({ schema, document, contextValue, variableValues }),
  };
}

/** Compiled code holds answers and variables in plain objects, and mishandles some conditions. */
function isSafeToCompile(document: DocumentNode): boolean {
  let safe = true;
  visit(document, {
    Name({ value }) {
      if (value in Object.prototype) safe = false;
    },
    Directive() {
      safe = false;
    },
  });
  return safe;
}
