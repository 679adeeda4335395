import { readdirSync, readFileSync } from 'node:fs';
import { mergeTypeDefs } from '@graphql-tools/merge';
import { type DocumentNode, Kind, parse, Source } from 'graphql';

const ROOT = new URL('./subgraphs/', import.meta.url);

export function subgraphNames(): string[] {
  return readdirSync(ROOT, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

/** The files that make up a subgraph's schema, the common definitions first. */
export function subgraphSources(name: string): Source[] {
  const own = readdirSync(new URL(`${name}/`, ROOT)).filter((file) => file.endsWith('.graphql'));
  return ['common.graphql', ...own.sort().map((file) => `${name}/${file}`)].map(
    (path) => new Source(readFileSync(new URL(path, ROOT), 'utf8'), path),
  );
}

/** One document, in which a type that several files define appears once. */
export function subgraphTypeDefs(name: string): DocumentNode {
  const definitions = subgraphSources(name).flatMap((source) => parse(source).definitions);
  // The merger folds repeated directives into one, which would lose a `@link`.
  const links = definitions.filter(({ kind }) => kind === Kind.SCHEMA_EXTENSION);
  const merged = mergeTypeDefs(
    { kind: Kind.DOCUMENT, definitions: definitions.filter((node) => !links.includes(node)) },
    { useSchemaDefinition: false, throwOnConflict: true },
  );
  return { kind: Kind.DOCUMENT, definitions: [...links, ...merged.definitions] };
}
