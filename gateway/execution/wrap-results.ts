import {
  defaultTypeResolver,
  type FieldNode,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  getNullableType,
  isAbstractType,
  isListType,
} from 'graphql';
import { chain, isPromise } from '#platform/maybe-promise';
import { type Crossing, cross, planCrossing } from './crossing.js';
import type { Execution, LocalSubgraph } from './execution.js';
import type { SplitType } from './split-types.js';

/** Turns what a subgraph's resolver returned into what the fields below it read. */
export type Wrap = (value: unknown, execution: Execution, info: GraphQLResolveInfo) => unknown;

export interface Splits {
  readonly types: ReadonlyMap<string, SplitType>;
  readonly maxEntities: number;
}

/** Null when values of this type pass as they are. */
export function resultWrapper(
  declared: GraphQLOutputType,
  home: LocalSubgraph,
  splits: Splits,
): Wrap | null {
  const type = getNullableType(declared);
  if (isListType(type)) {
    const wrapItem = resultWrapper(type.ofType, home, splits);
    if (!wrapItem) return null;
    return whenPresent((list, execution, info) => {
      const items = Array.isArray(list) ? list : [...(list as Iterable<unknown>)];
      return items.map((item) => wrapItem(item, execution, info));
    });
  }
  if (!isAbstractType(type)) {
    const split = splits.types.get(type.name);
    return split ? objectWrapper(split, home, splits.maxEntities) : null;
  }
  const members = home.schema.getPossibleTypes(type);
  const wrappers = new Map(
    members.map((member) => [member.name, resultWrapper(member, home, splits)]),
  );
  if (![...wrappers.values()].some(Boolean)) return null;
  const resolveType = type.resolveType ?? defaultTypeResolver;
  return whenPresent((value, execution, info) => {
    const own = { ...info, schema: home.schema };
    return chain(resolveType(value, execution.contextFor(home), own, type), (name) => {
      const wrap = wrappers.get(name ?? '');
      return wrap ? wrap(value, execution, info) : value;
    });
  });
}

function whenPresent(wrap: Wrap): Wrap {
  const guarded: Wrap = (value, execution, info) => {
    if (value === null || value === undefined || value instanceof Error) return value;
    if (isPromise(value)) return value.then((arrived) => guarded(arrived, execution, info));
    return wrap(value, execution, info);
  };
  return guarded;
}

function objectWrapper(type: SplitType, home: LocalSubgraph, maxEntities: number): Wrap {
  const crossings = new WeakMap<readonly FieldNode[], Crossing>();

  return whenPresent((value, execution, info) => {
    // Every cycle in the schema passes through an entity, so this bounds what cost only estimates.
    if (++execution.entityCount > maxEntities) return null;
    let crossing = crossings.get(info.fieldNodes);
    if (!crossing) {
      crossing = planCrossing(type, home, info.fieldNodes, info);
      crossings.set(info.fieldNodes, crossing);
    }
    return cross(new type.Instance(type, home.index, value), crossing, execution, info);
  });
}
