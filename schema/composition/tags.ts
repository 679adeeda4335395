import { type DocumentNode, Kind, type NameNode } from 'graphql';
import { type Annotated, directivesOn } from './directives.js';

/** Tag names by schema coordinate: `Type`, `Type.member` or `Type.field(argument:)`. */
export type Tags = Map<string, Set<string>>;

/**
 * A type's `partner` tag reaches only the fields declared beside it, so that a subgraph which adds
 * a field to someone else's type never publishes it to partners by accident.
 */
export function collectTags(subgraphs: readonly DocumentNode[]): Tags {
  const tags: Tags = new Map();
  const record = (coordinate: string, node: Annotated, inherited: string[] = []): string[] => {
    const names = directivesOn<{ name: string }>(node, 'tag').map(({ name }) => name);
    tags.set(coordinate, new Set([...(tags.get(coordinate) ?? []), ...names, ...inherited]));
    return names;
  };
  for (const definition of subgraphs.flatMap(({ definitions }) => definitions)) {
    if (!('name' in definition) || !/Type(Definition|Extension)$/.test(definition.kind)) continue;
    const type = (definition.name as NameNode).value;
    const inherited = record(type, definition as Annotated).filter((tag) => tag !== 'admin');
    const members =
      'fields' in definition ? definition.fields : 'values' in definition && definition.values;
    for (const member of members || []) {
      const coordinate = `${type}.${member.name.value}`;
      record(coordinate, member, inherited);
      if (member.kind !== Kind.FIELD_DEFINITION) continue;
      for (const argument of member.arguments ?? []) {
        record(`${coordinate}(${argument.name.value}:)`, argument);
      }
    }
  }
  return tags;
}
