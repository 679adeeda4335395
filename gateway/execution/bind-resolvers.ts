import {
  defaultTypeResolver,
  type GraphQLAbstractType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isEnumType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
} from 'graphql';
import { isTracing, traced } from '#platform/tracing';
import type { Execution, LocalSubgraph } from './execution.js';
import type { TypeOwnership } from './ownership.js';
import { type Source, SplitObject, type SplitType, sourcesOf, splitType } from './split-types.js';
import { resultWrapper, type Splits } from './wrap-results.js';

type Resolver = GraphQLFieldResolver<unknown, Execution>;

const ROOT_TYPES = ['Query', 'Mutation', 'Subscription'];

/** Gives a contract's fields the resolvers of the subgraphs that own them. */
export function bindResolvers(
  schema: GraphQLSchema,
  ownership: ReadonlyMap<string, TypeOwnership>,
  subgraphs: readonly LocalSubgraph[],
  maxEntities: number,
): void {
  const types = new Map<string, SplitType>();
  const isPlain = ({ field }: Source): boolean => {
    const result = getNamedType(field.type);
    return !field.resolve && (isLeafType(result) || ownership.get(result.name)?.keys.size === 0);
  };
  for (const [name, owned] of ownership) {
    const split = !ROOT_TYPES.includes(name) && splitType(name, owned, subgraphs, isPlain);
    if (split) types.set(name, split);
  }
  const splits = { types, maxEntities };
  for (const type of Object.values(schema.getTypeMap())) {
    const owned = ownership.get(type.name);
    const split = types.get(type.name);
    if (!isObjectType(type) || !owned) {
      bindOtherType(type, subgraphs);
    } else if (split) {
      bindSplitType(type, split, splits);
    } else {
      const sources = sourcesOf(type.name, owned, subgraphs);
      for (const field of Object.values(type.getFields())) {
        const source = sources.get(field.name)?.[0];
        if (source) bindField(type.name, field, source, splits);
      }
    }
  }
}

/** Makes a subgraph's own schema run with an `Execution` as its context, and returns it. */
export function standaloneSchema(owner: LocalSubgraph): GraphQLSchema {
  const splits = { types: new Map(), maxEntities: Number.POSITIVE_INFINITY };
  for (const type of Object.values(owner.schema.getTypeMap())) {
    if (isIntrospectionType(type)) continue;
    if (!isObjectType(type)) bindOtherType(type, [owner]);
    for (const field of isObjectType(type) ? Object.values(type.getFields()) : []) {
      bindField(type.name, field, { owner, field: { ...field }, requires: [] }, splits);
    }
  }
  return owner.schema;
}

function propertyReader(name: string): Resolver {
  return (parent) => (parent as Record<string, unknown> | undefined)?.[name];
}

/** Null when reading the property is all there is to do. */
function resolverFor({ owner, field }: Source, splits: Splits): Resolver | null {
  const wrap = resultWrapper(field.type, owner, splits);
  const { resolve, name } = field;
  if (!resolve) {
    return (
      wrap &&
      ((parent, _, execution, info) =>
        wrap((parent as Record<string, unknown> | undefined)?.[name], execution, info))
    );
  }
  if (!wrap) {
    return (parent, args, execution, info) =>
      resolve(parent, args, execution.contextFor(owner), info);
  }
  return (parent, args, execution, info) =>
    wrap(resolve(parent, args, execution.contextFor(owner), info), execution, info);
}

function inSpan(resolve: Resolver, { owner: { subgraph }, field }: Source): Resolver {
  const attributes = { 'storegraph.subgraph': subgraph.name };
  return (...args) =>
    traced(`${subgraph.name} ${field.name}`, attributes, async () => resolve(...args));
}

function bindField(
  type: string,
  field: GraphQLField<unknown, Execution>,
  source: Source,
  splits: Splits,
): void {
  const plain = resolverFor(source, splits);
  const own = plain && isTracing() && ROOT_TYPES.includes(type) ? inSpan(plain, source) : plain;
  if (type !== 'Mutation' && type !== 'Subscription') {
    if (own) field.resolve = own;
    return;
  }
  const resolve = own ?? propertyReader(field.name);
  field.resolve = (parent, args, execution, info) => {
    execution.resetContexts();
    return resolve(parent, args, execution, info);
  };
  const { subscribe } = source.field;
  if (!subscribe) return;
  field.subscribe = (parent, args, execution, info) =>
    subscribe(parent, args, execution.contextFor(source.owner), info);
}

function bindSplitType(type: GraphQLObjectType, split: SplitType, splits: Splits): void {
  for (const field of Object.values(type.getFields())) {
    const sources = split.sources.get(field.name) ?? [];
    const own = sources.map((source) => resolverFor(source, splits));
    if (!own.some(Boolean)) continue;
    const resolvers = own.map((resolve) => resolve ?? propertyReader(field.name));
    const partByHome = sources.map(({ owner }) => owner.index);
    field.resolve = (object: SplitObject, args, execution, info) => {
      const part = object.$parts[partByHome[object.$home]!];
      if (part === null || part === undefined || part instanceof Error) return part;
      return resolvers[object.$home]!(part, args, execution, info);
    };
  }
}

function bindOtherType(type: GraphQLNamedType, subgraphs: readonly LocalSubgraph[]): void {
  const owner = subgraphs.find(({ schema }) => schema.getType(type.name));
  const own = owner?.schema.getType(type.name);
  if (!owner) return;
  if (isAbstractType(type)) {
    const abstract = own as GraphQLAbstractType;
    const resolveType = abstract.resolveType ?? defaultTypeResolver;
    type.resolveType = (value, execution: Execution, info) =>
      value instanceof SplitObject
        ? value.$type.name
        : resolveType(
            value,
            execution.contextFor(owner),
            { ...info, schema: owner.schema },
            abstract,
          );
  } else if (isEnumType(own) && own.getValues().some(({ name, value }) => name !== value)) {
    throw new Error(`The in-process executor cannot honour internal values of the enum ${type}.`);
  }
}
