import { MapperKind, mapSchema, pruneSchema } from '@graphql-tools/utils';
import { type GraphQLSchema, isInterfaceType, isObjectType } from 'graphql';
import type { Tags } from './tags.js';

export const CONTRACTS = ['storefront', 'admin', 'partner'] as const;
export type Contract = (typeof CONTRACTS)[number];

const HIDDEN_TAGS: Record<Contract, string[]> = {
  storefront: ['admin', 'partner-only'],
  admin: [],
  partner: ['admin'],
};

/** Whether the tags on a field or on its type keep it from an audience. */
export function isHidden(tags: Tags, contract: Contract, coordinate: string): boolean {
  const type = coordinate.replace(/\..*/, '');
  return HIDDEN_TAGS[contract].some(
    (tag) => tags.get(coordinate)?.has(tag) || tags.get(type)?.has(tag),
  );
}

/** The part of the composed schema that exists for one audience. */
export function contractSchema(
  whole: GraphQLSchema,
  tags: Tags,
  contract: Contract,
): GraphQLSchema {
  const hidden = (coordinate: string): boolean => isHidden(tags, contract, coordinate);
  const offered = (coordinate: string): boolean =>
    !hidden(coordinate) &&
    (contract !== 'partner' ||
      ['partner', 'partner-only'].some((tag) => tags.get(coordinate)?.has(tag)));

  let schema = mapSchema(whole, {
    [MapperKind.TYPE]: (type) => (hidden(type.name) ? null : undefined),
    [MapperKind.COMPOSITE_FIELD]: (field, name, type) => {
      if (!offered(`${type}.${name}`)) return null;
      const args = Object.entries(field.args ?? {});
      const shown = args.filter(([argument]) => !hidden(`${type}.${name}(${argument}:)`));
      return { ...field, args: Object.fromEntries(shown) };
    },
    [MapperKind.INPUT_OBJECT_FIELD]: (_, name, type) =>
      hidden(`${type}.${name}`) ? null : undefined,
    [MapperKind.ENUM_VALUE]: (_, type, __, name) => (hidden(`${type}.${name}`) ? null : undefined),
    [MapperKind.DIRECTIVE]: ({ name }) => (name === 'cacheControl' ? null : undefined),
  });
  // Dropping a type that has no field left can empty the types that lead to it.
  while (Object.values(schema.getTypeMap()).some(isEmpty)) {
    schema = mapSchema(schema, { [MapperKind.TYPE]: (type) => (isEmpty(type) ? null : undefined) });
  }
  return pruneSchema(schema);
}

function isEmpty(type: unknown): boolean {
  return (
    (isObjectType(type) || isInterfaceType(type)) && Object.keys(type.getFields()).length === 0
  );
}
