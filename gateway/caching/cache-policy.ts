import { type DocumentNode, getNamedType, Kind } from 'graphql';
import type { CacheLimit } from '#platform/subgraph';
import { directivesOn } from '#schema/composition/directives';
import { allFields, coordinateOf, type SelectedField } from '../documents/field-tree.js';

interface Hint {
  maxAge?: number;
  scope?: 'PUBLIC' | 'PRIVATE';
  staleAllowed?: boolean;
}

/** `@cacheControl` hints by schema coordinate. */
export type CacheHints = ReadonlyMap<string, Hint[]>;

export interface CachePolicy {
  readonly maxAge: number;
  readonly staleAllowed: boolean;
}

export const NO_STORE: CachePolicy = { maxAge: 0, staleAllowed: false };

export function readCacheHints(sdl: DocumentNode): CacheHints {
  const hints = new Map<string, Hint[]>();
  for (const type of sdl.definitions) {
    if (type.kind !== Kind.OBJECT_TYPE_DEFINITION) continue;
    hints.set(type.name.value, directivesOn(type, 'cacheControl'));
    for (const field of type.fields ?? []) {
      hints.set(`${type.name.value}.${field.name.value}`, directivesOn(field, 'cacheControl'));
    }
  }
  return hints;
}

/** Each root field must state an age. The fields below it can only lower that. */
export function cachePolicyOf(tree: readonly SelectedField[], hints: CacheHints): CachePolicy {
  const hintsFor = (field: SelectedField): Hint[] =>
    [coordinateOf(field), field.parent.name, getNamedType(field.definition.type).name].flatMap(
      (coordinate) => hints.get(coordinate) ?? [],
    );
  const statesAge = (field: SelectedField): boolean =>
    hintsFor(field).some(({ maxAge }) => maxAge !== undefined);
  const all = allFields(tree).flatMap(hintsFor);
  if (tree.length === 0 || !tree.every(statesAge)) return NO_STORE;
  if (all.some(({ scope }) => scope === 'PRIVATE')) return NO_STORE;
  return {
    maxAge: Math.min(...all.flatMap(({ maxAge }) => maxAge ?? [])),
    staleAllowed: all.every(({ staleAllowed }) => staleAllowed !== false),
  };
}

/** The stricter of two limits, in each respect. */
export function restrict<Limit extends CacheLimit>(
  limit: Limit,
  other: CacheLimit | undefined,
): Limit {
  if (!other) return limit;
  const ages = [limit.maxAge, other.maxAge].filter((age) => age !== undefined);
  return {
    ...limit,
    ...(ages.length > 0 && { maxAge: Math.min(...ages) }),
    ...(other.staleAllowed === false && { staleAllowed: false }),
  };
}
