import {
  type DocumentNode,
  type GraphQLSchema,
  isNonNullType,
  Kind,
  type OperationDefinitionNode,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';

/**
 * Nullable variables that stand where null is not allowed, which a default makes valid. Passing
 * null for one would otherwise fail in the middle of execution, like a fault of ours.
 */
export function neverNullVariables(
  schema: GraphQLSchema,
  document: DocumentNode,
  { variableDefinitions = [] }: OperationDefinitionNode,
): string[] {
  const nullable = variableDefinitions.filter(({ type }) => type.kind !== Kind.NON_NULL_TYPE);
  if (nullable.length === 0) return [];
  const typeInfo = new TypeInfo(schema);
  const required = new Set<string>();
  visit(
    document,
    visitWithTypeInfo(typeInfo, {
      Variable({ name }) {
        if (isNonNullType(typeInfo.getInputType())) required.add(name.value);
      },
    }),
  );
  return nullable.map(({ variable }) => variable.name.value).filter((name) => required.has(name));
}
