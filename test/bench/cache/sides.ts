import { randomUUID } from 'node:crypto';
import { BentoCache, bentostore } from 'bentocache';
import { memoryDriver } from 'bentocache/drivers/memory';
import { redisDriver } from 'bentocache/drivers/redis';
import { listOrigin } from '#subgraphs/cache-aggregator/aggregation/origins';
import { LayeredCache } from '#subgraphs/cache-aggregator/layers/layered-cache';
import { Snapshots } from '#subgraphs/cache-aggregator/layers/snapshots';
import { Source } from '#subgraphs/cache-aggregator/sources/source';
import { declareSources } from '#subgraphs/cache-aggregator/sources/sources-file';
import { Counters } from '#subgraphs/cache-aggregator/statistics/counters';
import { Guard } from '#subgraphs/cache-aggregator/upstream/guard';
import { parseReply, send } from '#subgraphs/cache-aggregator/upstream/http';

// Both sides get this memory, Redis behind it, this deadline, and the same code to ask a source.
const MEMORY_BYTES = 2 * 1024 * 1024;
const DEADLINE_MS = 1500;
const limits = { timeoutMs: 3000, concurrency: 64, requestsPerMinute: 100_000 };

/** Neither side may serve a copy older than `stalenessMs` unless its source fails. */
function declare(urls: string[], stalenessMs: number) {
  const search = { shelfLifeHours: stalenessMs / 3_600_000 };
  const sources = urls.map((url) => ({
    name: randomUUID(),
    preset: 'woocommerce',
    url,
    limits,
    search,
  }));
  return declareSources({ sources }, 'sources');
}

/** A side has a reader for each source. `copyOf` takes what a reader gave, and is null on failure. */
export function ourSide(platform, urls: string[], stalenessMs: number) {
  const snapshots = new Snapshots(platform, 512 * 1024 * 1024);
  // The usual lifetimes, scaled so that the longest is the staleness limit.
  const lifetimesMs = [1, 5, 10, 30].map((minutes) => Math.round((minutes * stalenessMs) / 30));
  const layers = new LayeredCache(platform, snapshots, { memoryBytes: MEMORY_BYTES, lifetimesMs });
  const patience = { ms: DEADLINE_MS, forUpstream: true };
  const upstreams = declare(urls, stalenessMs).map((declaration) => {
    const counters = new Counters(declaration.name);
    return { declaration, counters, guard: new Guard(platform, declaration.limits, counters) };
  });
  return {
    readers: upstreams.map((upstream) => {
      const origin = listOrigin(upstream, upstream.declaration.search);
      const keyOf = (text) => `${upstream.declaration.name}:search:${text}`;
      return { keyOf, read: (key, text) => layers.read(origin, key, text, patience) };
    }),
    copyOf: (reading) => reading?.copy ?? null,
    async stop() {
      for (const { guard } of upstreams) guard.close();
      layers.hot.close();
      await snapshots.close();
    },
  };
}

/** Bentocache can bound its memory in bytes only by storing text. Storing objects is faster. */
export function bentoSide(platform, urls: string[], stalenessMs: number, { bounded = true } = {}) {
  const memory = memoryDriver(
    bounded ? { maxSize: MEMORY_BYTES, maxItems: 1e5 } : { serialize: false },
  );
  const redis = redisDriver({ connection: platform.redis });
  const bento = new BentoCache({
    default: 'main',
    prefix: platform.redisKey('bentocache'),
    stores: { main: bentostore().useL1Layer(memory).useL2Layer(redis) },
    ttl: stalenessMs,
    grace: '24h',
    graceBackoff: '5s',
    timeout: DEADLINE_MS,
    hardTimeout: DEADLINE_MS,
  });
  return {
    readers: declare(urls, stalenessMs).map((declaration) => {
      const source = new Source(declaration, async (request, interpret) =>
        interpret(parseReply(await send(request, declaration.limits))),
      );
      const load = async (text) => ({
        data: await source.list(declaration.search, text),
        fetchedAt: Date.now(),
      });
      const keyOf = (text) => `${declaration.name}:search:${text}`;
      return { keyOf, read: (key, text) => bento.getOrSet({ key, factory: () => load(text) }) };
    }),
    copyOf: (copy) => copy,
    stop: async () => {},
  };
}
