import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';

export type Fragments = Record<string, FragmentDefinitionNode>;

export interface Scope {
  readonly schema: GraphQLSchema;
  readonly fragments: Fragments;
}

export function fragmentsOf(document: DocumentNode): Fragments {
  const fragments: Fragments = Object.create(null);
  for (const node of document.definitions) {
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments[node.name.value] = node;
  }
  return fragments;
}

export function responseKey(node: FieldNode): string {
  return (node.alias ?? node.name).value;
}

export interface Selecting {
  readonly selectionSet?: SelectionSetNode | undefined;
}

function collect(
  parents: readonly Selecting[],
  fragments: Fragments,
  applies: (condition: string) => boolean,
): FieldNode[] {
  return parents
    .flatMap((parent) => parent.selectionSet?.selections ?? [])
    .flatMap((node) => {
      if (node.kind === Kind.FIELD) return [node];
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
      const condition = fragment?.typeCondition?.name.value;
      return fragment && (!condition || applies(condition))
        ? collect([fragment], fragments, applies)
        : [];
    });
}

/** The fields that validated selections ask of an object of one type, through any fragments. */
export function fieldsOnType(
  typeName: string,
  parents: readonly Selecting[],
  { schema, fragments }: Scope,
): FieldNode[] {
  const type = schema.getType(typeName);
  return collect(parents, fragments, (name) => {
    const condition = schema.getType(name);
    if (name === typeName) return true;
    return isAbstractType(condition) && isObjectType(type) && schema.isSubType(condition, type);
  });
}

/** How many fields a validated document has once each fragment is written out where it is used. */
export function expandedFieldCount(document: DocumentNode): number {
  const fragments = fragmentsOf(document);
  const count = (parents: readonly Selecting[]): number =>
    collect(parents, fragments, () => true).reduce((sum, field) => sum + 1 + count([field]), 0);
  return count(document.definitions.filter((node) => node.kind === Kind.OPERATION_DEFINITION));
}
