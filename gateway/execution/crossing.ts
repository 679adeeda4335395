import {
  type FieldNode,
  type GraphQLResolveInfo,
  getNamedType,
  isLeafType,
  isNonNullType,
} from 'graphql';
import { chain, isPromise, type MaybePromise } from '#platform/maybe-promise';
import { fieldsOnType } from '../documents/selections.js';
import type { Execution, LocalSubgraph } from './execution.js';
import {
  type ReferenceResolver,
  referenceResolver,
  type Source,
  type SplitObject,
  type SplitType,
} from './split-types.js';

/** One call of another subgraph's `__resolveReference`. */
interface Lookup {
  readonly target: LocalSubgraph;
  readonly resolve: ReferenceResolver;
  /** The key and required fields: all that crosses. */
  readonly inputs: Source[];
  /** A non-null field is read from it, so the object is null when the lookup finds nothing. */
  essential: boolean;
}

/** The lookups that one place in an operation needs. Those with `@requires` go second. */
export interface Crossing {
  readonly first: readonly Lookup[];
  readonly second: readonly Lookup[];
}

export function planCrossing(
  type: SplitType,
  home: LocalSubgraph,
  nodes: readonly FieldNode[],
  info: GraphQLResolveInfo,
): Crossing {
  const lookups = new Map<LocalSubgraph, Lookup>();
  const dependent = new Set<Lookup>();
  const sourceOf = (field: string): Source[] => {
    const source = type.sources.get(field)?.[home.index];
    return source ? [source] : [];
  };
  const lookupIn = (target: LocalSubgraph): Lookup => {
    const lookup = lookups.get(target) ?? {
      target,
      resolve: referenceResolver(target, type.name),
      inputs: (type.keys.get(target.subgraph.name) ?? []).flatMap(sourceOf),
      essential: false,
    };
    lookups.set(target, lookup);
    return lookup;
  };
  const selected = fieldsOnType(type.name, nodes, info).flatMap(({ name }) => sourceOf(name.value));
  for (const { owner, field, requires } of selected) {
    if (owner === home && requires.length === 0) continue;
    const lookup = lookupIn(owner);
    lookup.essential ||= isNonNullType(field.type);
    for (const input of requires.flatMap(sourceOf)) {
      if (!lookup.inputs.includes(input)) lookup.inputs.push(input);
      if (input.owner === home) continue;
      lookupIn(input.owner);
      dependent.add(lookup);
    }
  }
  return {
    first: [...lookups.values()].filter((one) => !dependent.has(one)),
    second: [...dependent],
  };
}

/** Fills in the parts that other subgraphs hold. It stays synchronous when they all do. */
export function cross(
  object: SplitObject,
  { first, second }: Crossing,
  execution: Execution,
  info: GraphQLResolveInfo,
): MaybePromise<SplitObject | null> {
  const found = lookUpAll(object, first, execution, info);
  if (second.length === 0) return found;
  return chain(found, (partial) => partial && lookUpAll(partial, second, execution, info));
}

function lookUpAll(
  object: SplitObject,
  lookups: readonly Lookup[],
  execution: Execution,
  info: GraphQLResolveInfo,
): MaybePromise<SplitObject | null> {
  let pending: Promise<unknown> | undefined;
  for (const lookup of lookups) {
    const { index } = lookup.target;
    let part: unknown;
    try {
      part = lookUp(object, lookup, execution, info);
    } catch (error) {
      part = asError(error);
    }
    if (isPromise(part)) {
      const store = (value: unknown): void => {
        object.$parts[index] = value;
      };
      const stored = part.then(store, (error) => store(asError(error)));
      pending = pending ? pending.then(() => stored) : stored;
    } else {
      object.$parts[index] = part;
    }
  }
  return pending ? pending.then(() => ifFound(object, lookups)) : ifFound(object, lookups);
}

function ifFound(object: SplitObject, lookups: readonly Lookup[]): SplitObject | null {
  for (const { essential, target } of lookups) {
    if (essential && (object.$parts[target.index] ?? null) === null) return null;
  }
  return object;
}

function lookUp(
  object: SplitObject,
  { target, resolve, inputs }: Lookup,
  execution: Execution,
  info: GraphQLResolveInfo,
): unknown {
  const __typename = object.$type.name;
  // Nearly every reference is a plain id, and building it in one piece is several times faster.
  const only = inputs.length === 1 ? inputs[0] : undefined;
  if (only?.field.name === 'id' && !only.field.resolve) {
    const id = (object.$parts[only.owner.index] as { id?: unknown } | null)?.id;
    if (typeof id === 'string')
      return resolve({ __typename, id }, execution.contextFor(target), info);
  }
  const reference: Record<string, unknown> = { __typename };
  let pending: Promise<void>[] | undefined;
  for (const source of inputs) {
    const { owner, field } = source;
    const part = object.$parts[owner.index] as Record<string, unknown> | null | undefined;
    if (part === null || part === undefined || part instanceof Error) return part;
    const value = field.resolve
      ? field.resolve(part, {}, execution.contextFor(owner), info)
      : part[field.name];
    if (isPromise(value)) {
      pending ??= [];
      pending.push(
        value.then((arrived) => {
          reference[field.name] = serialize(source, arrived);
        }),
      );
    } else {
      reference[field.name] = serialize(source, value);
    }
  }
  if (!pending) return resolve(reference, execution.contextFor(target), info);
  return Promise.all(pending).then(() => resolve(reference, execution.contextFor(target), info));
}

/** A value crosses as it would over HTTP: a numeric id, for one, arrives as text. */
function serialize(source: Source, value: unknown): unknown {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.map((item) => serialize(source, item));
  const type = getNamedType(source.field.type);
  return isLeafType(type) ? type.serialize(value) : value;
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error('A lookup failed.', { cause: thrown });
}
