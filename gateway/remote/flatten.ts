import {
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  getOperationAST,
  isAbstractType,
  Kind,
  parse,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { fieldsOnType, responseKey, type Scope, type Selecting } from '../documents/selections.js';

// Conditions can leave a selection empty, which cannot be written in a query to a subgraph.
const NOTHING = getOperationAST(parse('{ __typename @skip(if: true) }'))
  ?.selectionSet as SelectionSetNode;

export function selectionSetOf(selections: readonly SelectionNode[]): SelectionSetNode {
  return selections.length > 0 ? { kind: Kind.SELECTION_SET, selections } : NOTHING;
}

/**
 * The fields asked of an object, each once and without fragments. The planner loses fields of an
 * entity when they are spread over nested fragments. Introspection is left out.
 */
export function flatFields(
  type: GraphQLObjectType,
  parents: readonly Selecting[],
  scope: Scope,
): FieldNode[] {
  const byKey = new Map<string, FieldNode[]>();
  for (const node of fieldsOnType(type.name, parents, scope)) {
    byKey.set(responseKey(node), [...(byKey.get(responseKey(node)) ?? []), node]);
  }
  return [...byKey.values()].flatMap((nodes) => {
    const first = nodes[0] as FieldNode;
    if (!first.selectionSet) return [first];
    const field = type.getFields()[first.name.value];
    return field
      ? [{ ...first, selectionSet: flatten(getNamedType(field.type), nodes, scope) }]
      : [];
  });
}

function flatten(
  type: GraphQLNamedType,
  parents: readonly Selecting[],
  scope: Scope,
): SelectionSetNode {
  if (!isAbstractType(type))
    return selectionSetOf(flatFields(type as GraphQLObjectType, parents, scope));
  return selectionSetOf(
    scope.schema.getPossibleTypes(type).map((member) => ({
      kind: Kind.INLINE_FRAGMENT,
      typeCondition: { kind: Kind.NAMED_TYPE, name: { kind: Kind.NAME, value: member.name } },
      selectionSet: flatten(member, parents, scope),
    })),
  );
}
