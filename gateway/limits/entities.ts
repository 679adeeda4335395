import {
  defaultFieldResolver,
  type GraphQLSchema,
  getNamedType,
  isObjectType,
  isUnionType,
} from 'graphql';
import { chain } from '#platform/maybe-promise';
import type { Execution } from '../execution/execution.js';

function entitiesOf(subgraph: GraphQLSchema): string[] {
  const union = subgraph.getType('_Entity');
  return isUnionType(union) ? union.getTypes().map(({ name }) => name) : [];
}

/**
 * Counts the entities that a schema's fields give, and past the limit gives null, so that nothing
 * below is fetched. The endpoint then refuses the answer. The compiled executor counts by itself.
 */
export function limitEntities(
  schema: GraphQLSchema,
  maxEntities: number,
  entities: readonly string[] = entitiesOf(schema),
): GraphQLSchema {
  const count = (result: unknown, execution: Execution): unknown =>
    chain(result, (value) => {
      if (Array.isArray(value)) return value.map((item) => count(item, execution));
      if (value === null || value === undefined || value instanceof Error) return value;
      return ++execution.entityCount > maxEntities ? null : value;
    });
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (!entities.includes(getNamedType(field.type).name)) continue;
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (parent, args, execution: Execution, info) =>
        execution.entityCount > maxEntities
          ? null
          : count(resolve(parent, args, execution, info), execution);
    }
  }
  return schema;
}
