import { Command, Option } from 'commander';
import { UsageError } from '#platform/errors';
import type { TrialOptions } from '#subgraphs/cache-aggregator/sources/trial';

async function test(name: string, text: string, options: TrialOptions & { sources: string }) {
  const { readSourcesFile } = await import('#subgraphs/cache-aggregator/sources/sources-file');
  const { trySource } = await import('#subgraphs/cache-aggregator/sources/trial');
  const declarations = readSourcesFile(options.sources);
  const declaration = declarations.find((source) => source.name === name);
  if (!declaration) {
    const known = declarations.map((source) => source.name).join(', ') || 'none';
    throw new UsageError(`${options.sources} has no source called "${name}". It has: ${known}.`);
  }
  await trySource(declaration, text, options, console.log);
}

export const sourceCommand = new Command('source').description('work with upstream sources');

sourceCommand
  .command('test')
  .description('ask one source, and show the request, the reply and the mapped items')
  .argument('<name>', 'the source')
  .argument('<text>', 'what to search for; for an enricher, a title or a barcode')
  .addOption(
    new Option('--sources <file>', 'the sources file').env('SOURCES_FILE').default('sources.json'),
  )
  .addOption(new Option('--feed', 'read the feed that <text> names').conflicts('enrich'))
  .option('--enrich', 'ask the enricher of a source that also has a search')
  .option('--full', 'show the whole of a long reply')
  .action(test);
