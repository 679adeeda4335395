import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import type { CacheAggregatorContext } from './context.js';
import { resolvers } from './resolvers/index.js';
import { createServices } from './services.js';
import { settingsShape } from './settings.js';
import { declareSources, readSourcesFile } from './sources/sources-file.js';
import { diagnose } from './statistics/diagnose.js';

export interface CacheAggregatorOptions {
  sourcesFile?: string | undefined;
  /** Entries as in a sources file, used when there is no such file. */
  sources?: readonly object[] | undefined;
}

export function createCacheAggregator(
  platform: Platform,
  options: CacheAggregatorOptions = {},
): Subgraph<CacheAggregatorContext> {
  const settings = platform.settings(settingsShape);
  const declarations = options.sourcesFile
    ? readSourcesFile(options.sourcesFile)
    : declareSources({ sources: options.sources ?? [] }, 'sources');
  const services = createServices(platform, settings, declarations);
  return {
    name: 'cache-aggregator',
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    createContext: (caller) => ({ caller, actor: caller.actor, services }),
    async start(roles) {
      if (roles.server && declarations.length > 0) services.recorder.start();
    },
    stop: services.stop,
    diagnose: () => diagnose(services),
  };
}
