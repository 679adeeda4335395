import { startTelemetry } from '#gateway/observability/telemetry';
import type { Config } from '#platform/config';
import { applyMigrations } from '#platform/database/migrations';
import { openPlatform } from '#platform/open-platform';
import type { Platform } from '#platform/platform';
import type { Roles, Subgraph } from '#platform/subgraph';
import { Teardown } from '#platform/teardown';
import { type SubgraphOptions, subgraphFactories } from './subgraphs.js';

export interface RuntimeOptions extends SubgraphOptions {
  roles: Roles;
  /** Which subgraphs run in this process. All of them by default. */
  includes?(name: string): boolean;
}

/** The platform and this process's subgraphs, migrated and started, with no HTTP server. */
export interface Runtime {
  platform: Platform;
  subgraphs: Subgraph[];
  /** Resolves once this process's answers reflect everything stored. */
  caughtUp(): Promise<void>;
  close(): Promise<void>;
}

export async function startRuntime(config: Config, options: RuntimeOptions): Promise<Runtime> {
  const chosen = Object.entries(subgraphFactories).filter(
    ([name]) => options.includes?.(name) ?? true,
  );
  const stopTelemetry = await startTelemetry(config.environment);
  const [platform, factories] = await Promise.all([
    openPlatform(config),
    Promise.all(chosen.map(([, load]) => load())),
  ]);
  return Teardown.build(platform.log, async (teardown) => {
    teardown.add(stopTelemetry);
    teardown.add(platform.close);
    const subgraphs = factories.map((create) => create(platform, options));
    await applyMigrations(platform.db, subgraphs);
    for (const subgraph of subgraphs) {
      teardown.add(() => subgraph.stop?.());
      await subgraph.start?.(options.roles);
    }
    teardown.add(platform.events.stop);
    await platform.events.start(options.roles.worker);
    return {
      platform,
      subgraphs,
      async caughtUp() {
        // A cluster's backlog belongs to its workers, and must not keep a server out of service.
        if (config.mode !== 'cluster') await platform.events.settled();
        await Promise.all(subgraphs.map((subgraph) => subgraph.caughtUp?.()));
      },
      close: () => teardown.run(),
    };
  });
}
