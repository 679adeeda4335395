import type { Platform } from '#platform/platform';
import { Aggregator } from './aggregation/aggregator.js';
import { Enrichers } from './aggregation/enrichers.js';
import { LayeredCache, type LayerOptions } from './layers/layered-cache.js';
import { Snapshots } from './layers/snapshots.js';
import type { Settings } from './settings.js';
import type { Declaration } from './sources/declaration.js';
import { Counters } from './statistics/counters.js';
import { Recorder } from './statistics/recorder.js';
import { Guard } from './upstream/guard.js';

const MEGABYTE = 1024 * 1024;

export interface Services {
  readonly platform: Platform;
  readonly settings: Settings;
  readonly declarations: Declaration[];
  readonly snapshots: Snapshots;
  readonly layers: LayeredCache;
  readonly aggregator: Aggregator;
  readonly enrichers: Enrichers;
  readonly recorder: Recorder;
  stop(): Promise<void>;
}

export function createServices(
  platform: Platform,
  settings: Settings,
  declarations: Declaration[],
  lifetimesMs?: LayerOptions['lifetimesMs'],
): Services {
  const upstreams = declarations.map((declaration) => {
    const counters = new Counters(declaration.name);
    return { declaration, counters, guard: new Guard(platform, declaration.limits, counters) };
  });
  const snapshots = new Snapshots(platform, settings.UPSTREAM_SNAPSHOTS_MB * MEGABYTE);
  const memoryBytes = settings.UPSTREAM_CACHE_MB * MEGABYTE;
  const layers = new LayeredCache(platform, snapshots, { memoryBytes, lifetimesMs });
  const recorder = new Recorder(
    platform,
    upstreams.map((upstream) => upstream.counters),
  );
  return {
    platform,
    settings,
    declarations,
    snapshots,
    layers,
    recorder,
    aggregator: new Aggregator(upstreams, layers, snapshots, settings.AGGREGATION_DEADLINE_MS),
    enrichers: new Enrichers(upstreams, layers),
    async stop() {
      for (const { guard } of upstreams) guard.close();
      layers.hot.close();
      await Promise.all([snapshots.close(), recorder.stop()]);
    },
  };
}
