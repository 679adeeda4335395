import {
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  isObjectType,
} from 'graphql';
import type { LocalSubgraph } from './execution.js';
import type { TypeOwnership } from './ownership.js';

/** A field as one subgraph implements it. */
export interface Source {
  readonly owner: LocalSubgraph;
  readonly field: GraphQLField<unknown, unknown>;
  readonly requires: readonly string[];
}

export type ReferenceResolver = (
  reference: Record<string, unknown>,
  context: unknown,
  info: GraphQLResolveInfo,
) => unknown;

/** One object as several subgraphs know it. No GraphQL name has a `$`, so none collides. */
export class SplitObject {
  // Declared only: defining them as class fields costs more than all the rest of the constructor.
  declare readonly $type: SplitType;
  /** The subgraph that returned it. */
  declare readonly $home: number;
  /** Each subgraph's own parent object, or the error that its lookup ended in. */
  declare readonly $parts: unknown[];

  constructor(type: SplitType, home: number, value: unknown) {
    this.$type = type;
    this.$home = home;
    this.$parts = new Array(type.partCount);
    this.$parts[home] = value;
  }
}

/** An object type whose fields depend on which subgraph the object came from. */
export interface SplitType {
  readonly name: string;
  readonly keys: ReadonlyMap<string, string[]>;
  /** For each field, where it is read from, by the index of the object's home. */
  readonly sources: ReadonlyMap<string, readonly Source[]>;
  readonly partCount: number;
  readonly Instance: typeof SplitObject;
}

function objectTypeIn(owner: LocalSubgraph, name: string): GraphQLObjectType | undefined {
  const type = owner.schema.getType(name);
  return isObjectType(type) ? type : undefined;
}

export function referenceResolver(owner: LocalSubgraph, name: string): ReferenceResolver {
  const apollo = objectTypeIn(owner, name)?.extensions.apollo as
    | { subgraph?: { resolveReference?: ReferenceResolver } }
    | undefined;
  return apollo?.subgraph?.resolveReference ?? ((reference) => reference);
}

export function sourcesOf(
  type: string,
  ownership: TypeOwnership,
  subgraphs: readonly LocalSubgraph[],
): Map<string, Source[]> {
  const sources = new Map<string, Source[]>();
  for (const [name, owners] of ownership.fields) {
    const found = owners.flatMap(({ subgraph, requires }) => {
      const owner = subgraphs.find((local) => local.subgraph.name === subgraph);
      const field = owner && objectTypeIn(owner, type)?.getFields()[name];
      return owner && field ? [{ owner, field, requires }] : [];
    });
    sources.set(name, found);
  }
  return sources;
}

/** Null for a type that reads the same wherever it comes from, which then needs no wrapper. */
export function splitType(
  name: string,
  ownership: TypeOwnership,
  subgraphs: readonly LocalSubgraph[],
  isPlain: (source: Source) => boolean,
): SplitType | null {
  const candidates = sourcesOf(name, ownership, subgraphs);
  const all = [...candidates.values()].flat();
  const shared = new Set(all.map(({ owner }) => owner)).size > 1;
  if (!shared || (ownership.keys.size === 0 && all.every(isPlain))) return null;

  class Instance extends SplitObject {}
  const sources = new Map<string, Source[]>();
  for (const [field, found] of candidates) {
    const fallback = found.find(({ owner }) => ownership.keys.has(owner.subgraph.name)) ?? found[0];
    if (!fallback) continue;
    const byHome = subgraphs.map((home) => found.find(({ owner }) => owner === home) ?? fallback);
    const partByHome = byHome.map(({ owner }) => owner.index);
    sources.set(field, byHome);
    // A compiled operation reads a property inline, at a fraction of the cost of a resolver call.
    Object.defineProperty(Instance.prototype, field, {
      get(this: SplitObject) {
        const part = this.$parts[partByHome[this.$home]!];
        return part instanceof Error ? part : (part as Record<string, unknown> | null)?.[field];
      },
    });
  }
  return { name, keys: ownership.keys, sources, partCount: subgraphs.length, Instance };
}
