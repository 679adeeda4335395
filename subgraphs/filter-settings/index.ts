import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import type { FilterSettingsContext } from './context.js';
import { followCatalog } from './copies/follow-catalog.js';
import { Inspector } from './reading/inspector.js';
import { diagnoseStatuses, followIndexing } from './reading/statuses.js';
import { resolvers } from './resolvers/index.js';
import { createServices } from './services.js';

export function createFilterSettings(platform: Platform): Subgraph<FilterSettingsContext> {
  const services = createServices(platform);
  const { cache, editor } = services;

  followCatalog(platform, cache, editor);
  followIndexing(platform, cache);

  return {
    name: 'filter-settings',
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    createContext: ({ actor }) => ({
      actor,
      services,
      inspect: () => new Inspector(platform.db, cache, actor),
    }),
    stop: async () => cache.close(),
    diagnose: () => diagnoseStatuses(platform.db),
    rebuild: () => editor.republish(),
  };
}
