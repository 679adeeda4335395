import {
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  getNamedType,
  isAbstractType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { getFieldDef } from 'graphql/execution/execute.js';
import type { Scope } from './selections.js';

/** A selected field with its definition. Fragments are written out, and `__typename` is left out. */
export interface SelectedField {
  readonly parent: GraphQLNamedType;
  readonly definition: GraphQLField<unknown, unknown>;
  readonly node: FieldNode;
  readonly children: readonly SelectedField[];
}

export function fieldTree(
  parent: GraphQLNamedType,
  selectionSet: SelectionSetNode | undefined,
  scope: Scope,
): SelectedField[] {
  return (selectionSet?.selections ?? []).flatMap((node) => {
    if (node.kind !== Kind.FIELD) {
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : scope.fragments[node.name.value];
      const condition = scope.schema.getType(fragment?.typeCondition?.name.value ?? '') ?? parent;
      const narrowest = isObjectType(parent) && isAbstractType(condition) ? parent : condition;
      return fieldTree(narrowest, fragment?.selectionSet, scope);
    }
    if (node.name.value === '__typename') return [];
    const definition = getFieldDef(scope.schema, parent as GraphQLObjectType, node);
    if (!definition) return [];
    const children = fieldTree(getNamedType(definition.type), node.selectionSet, scope);
    return [{ parent, definition, node, children }];
  });
}

export function allFields(tree: readonly SelectedField[]): SelectedField[] {
  return tree.flatMap((field) => [field, ...allFields(field.children)]);
}

export function coordinateOf({ parent, definition }: SelectedField): string {
  return `${parent.name}.${definition.name}`;
}
