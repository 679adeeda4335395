import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import type { FilterSettingsContext } from './context.js';
import { followCatalog } from './copies/follow-catalog.js';
import { Editor } from './editing/editor.js';
import { Inspector } from './reading/inspector.js';
import { SettingsCache } from './reading/settings-cache.js';
import { diagnoseStatuses, followIndexing } from './reading/statuses.js';
import { resolvers } from './resolvers/index.js';
import { SUBGRAPH } from './subgraph-name.js';

export function createFilterSettings(platform: Platform): Subgraph<FilterSettingsContext> {
  const cache = new SettingsCache(platform);
  const editor = new Editor(platform, cache);

  followCatalog(platform, cache, editor);
  followIndexing(platform, cache);

  return {
    name: SUBGRAPH,
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    createContext: ({ actor }) => ({
      actor,
      platform,
      cache,
      editor,
      inspect: () => new Inspector(platform.db, cache, actor),
    }),
    stop: async () => cache.close(),
    diagnose: () => diagnoseStatuses(platform.db),
    rebuild: () => editor.republish(),
  };
}
