import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { subgraphSources, subgraphTypeDefs } from '../sdl.js';
import type { Composition, SubgraphSchema } from './compose.js';
import { CONTRACTS } from './contracts.js';

const generated = (name: string): URL => new URL(`../generated/${name}.graphql`, import.meta.url);

/** The first line of the stored supergraph, which says what it was composed from. */
export function fingerprintLine(names: readonly string[]): string {
  const hash = createHash('sha256');
  for (const { body } of names.toSorted().flatMap(subgraphSources)) hash.update(body);
  return `# Composed from sources ${hash.digest('hex').slice(0, 16)} by \`npm run generate\`.\n`;
}

/** Composing is slow, so it happens only when the stored files describe other subgraphs. */
export async function loadComposition(
  names: readonly string[],
  extra: readonly SubgraphSchema[] = [],
): Promise<Composition> {
  const read = (name: string): string => readFileSync(generated(name), 'utf8');
  const supergraph = existsSync(generated('supergraph')) ? read('supergraph') : '';
  if (extra.length === 0 && supergraph.startsWith(fingerprintLine(names))) {
    return {
      supergraph,
      ...Object.fromEntries(CONTRACTS.map((name) => [name, read(name)])),
    } as Composition;
  }
  const { compose } = await import('./compose.js');
  const own = names.toSorted().map((name) => ({ name, typeDefs: subgraphTypeDefs(name) }));
  return compose([...own, ...extra]);
}
