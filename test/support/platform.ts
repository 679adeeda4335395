import { readConfig } from '#platform/config';
import { openPlatform } from '#platform/open-platform';
import { type BackendOptions, createBackend, type Mode } from './backend.js';

/**
 * A platform in the test's own process. Migrate a subgraph with `applyMigrations`, and call
 * `events.start(true)` after subscribing. `openPeer` joins the same cluster as another server would.
 */
export async function openTestPlatform(mode?: Mode, options: BackendOptions = {}) {
  const backend = await createBackend({ ...options, mode });
  const opened = [];
  async function openPeer() {
    const platform = await openPlatform(readConfig(backend.dataDir, backend.env));
    opened.push(platform);
    return platform;
  }
  return {
    ...(await openPeer()),
    openPeer,
    async close() {
      for (const platform of opened) await platform.close();
      await backend.remove();
    },
  };
}
