import { Argument, Command } from 'commander';
import { subgraphFactories } from '../subgraphs.js';

const COMPOSED = ['storefront', 'admin', 'partner', 'supergraph'] as const;

async function sdlOf(name: string): Promise<string> {
  const { subgraphNames, subgraphTypeDefs } = await import('#schema/sdl');
  const composed = COMPOSED.find((known) => known === name);
  if (!composed) return `${(await import('graphql')).print(subgraphTypeDefs(name))}\n`;
  const { loadComposition } = await import('#schema/composition/stored');
  return (await loadComposition(subgraphNames()))[composed];
}

export const schemaCommand = new Command('schema')
  .description('print a contract, the supergraph or a subgraph as SDL')
  .addArgument(
    new Argument('[name]')
      .choices([...COMPOSED, ...Object.keys(subgraphFactories)])
      .default('storefront'),
  )
  .action(async (name: string) => {
    process.stdout.write(await sdlOf(name));
  });
