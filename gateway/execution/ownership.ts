import { type DocumentNode, Kind, type ObjectTypeDefinitionNode } from 'graphql';
import { directivesOn } from '#schema/composition/directives';

export interface FieldOwner {
  subgraph: string;
  requires: string[];
}

export interface TypeOwnership {
  /** The key fields by which each subgraph looks this type up. Empty unless it is an entity. */
  keys: Map<string, string[]>;
  fields: Map<string, FieldOwner[]>;
}

interface JoinType {
  graph: string;
  key?: string;
  resolvable?: boolean;
  isInterfaceObject?: boolean;
}

interface JoinField {
  graph?: string;
  requires?: string;
  provides?: string;
  external?: boolean;
  usedOverridden?: boolean;
}

const UNSUPPORTED_FEATURES = ['authenticated', 'requiresScopes', 'policy', 'context'];

function refuse(what: string): never {
  throw new Error(`The in-process executor cannot honour ${what}.`);
}

function fieldNames(fieldSet: string, where: string): string[] {
  if (/[^\w\s,]/.test(fieldSet)) refuse(`the nested field set "${fieldSet}" on ${where}`);
  return fieldSet.match(/\w+/g) ?? [];
}

/** Which subgraphs resolve each field of each object type, as the supergraph states it. */
export function readOwnership(supergraph: DocumentNode): Map<string, TypeOwnership> {
  const names = new Map<string, string>();
  for (const node of supergraph.definitions) {
    if (node.kind === Kind.ENUM_TYPE_DEFINITION && node.name.value === 'join__Graph') {
      for (const value of node.values ?? []) {
        const [graph] = directivesOn<{ name: string }>(value, 'join__graph');
        if (graph) names.set(value.name.value, graph.name);
      }
    } else if (node.kind === Kind.INTERFACE_TYPE_DEFINITION) {
      const joins = directivesOn<JoinType>(node, 'join__type');
      if (joins.some(({ key }) => key)) refuse(`@key on the interface ${node.name.value}`);
    } else if (node.kind === Kind.DIRECTIVE_DEFINITION) {
      if (UNSUPPORTED_FEATURES.includes(node.name.value)) refuse(`@${node.name.value}`);
    }
  }
  return new Map(
    supergraph.definitions
      .filter((node) => node.kind === Kind.OBJECT_TYPE_DEFINITION)
      .map((node) => [node.name.value, readType(node, (graph) => names.get(graph) ?? graph)]),
  );
}

function readType(
  node: ObjectTypeDefinitionNode,
  nameOf: (graph: string) => string,
): TypeOwnership {
  const type = node.name.value;
  const joins = directivesOn<JoinType>(node, 'join__type');
  const keys = new Map<string, string[]>();
  for (const { graph, key, resolvable } of joins) {
    if (!key || resolvable === false) continue;
    if (keys.has(nameOf(graph))) refuse(`a second @key on ${type}`);
    keys.set(nameOf(graph), fieldNames(key, type));
  }
  const fields = new Map<string, FieldOwner[]>();
  for (const field of node.fields ?? []) {
    const where = `${type}.${field.name.value}`;
    const stated = directivesOn<JoinField>(field, 'join__field');
    const owners: FieldOwner[] = [];
    for (const join of stated.length > 0 ? stated : (joins as JoinField[])) {
      if (join.provides) refuse(`@provides on ${where}`);
      if (!join.graph || join.external || join.usedOverridden) continue;
      owners.push({
        subgraph: nameOf(join.graph),
        requires: fieldNames(join.requires ?? '', where),
      });
    }
    fields.set(field.name.value, owners);
  }
  const isSimple = (name: string): boolean =>
    (fields.get(name) ?? []).every(({ requires }) => requires.length === 0);
  for (const [name, owners] of fields) {
    const chained = owners.some(({ requires }) => !requires.every(isSimple));
    if (chained) refuse(`@requires of a field that itself has @requires, on ${type}.${name}`);
  }
  return { keys, fields };
}
