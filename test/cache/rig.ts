import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { SYSTEM } from '#platform/identity/actor';
import { purge } from '#subgraphs/cache-aggregator/layers/purge';
import { controlClock } from './clock.js';
import { openAggregatorPlatform, openServices } from './in-process.js';
import { startSupplier } from './supplier.js';

/** Gives each test a controlled clock, a supplier and a source of its own on a shared database. */
export function useRig(mode) {
  let platforms = [];
  let opened = [];
  let count = 0;
  const rig = {
    supplier: null,
    name: '',
    advance: null,
    /** A server with empty memory. Server 1 is another process's platform, in a cluster. */
    open({ server = 0, source = {}, env = {}, platform = {} } = {}) {
      const own = { name: rig.name, preset: 'woocommerce', url: rig.supplier.url, ...source };
      const base = platforms[server] ?? platforms[0];
      const services = openServices({ ...base, ...platform }, [own], env);
      opened.push(services);
      return { ...services, purge: (input) => purge(services, SYSTEM, input) };
    },
    async snapshots() {
      for (const services of opened) await services.snapshots.flush();
      const query = 'select * from cache_aggregator.snapshots where source = $1 order by key';
      return (await rig.sql(query, [rig.name])).rows;
    },
    sql: (text, values = []) => platforms[0].db.$client.query(text, values),
  };
  beforeAll(async () => {
    const platform = await openAggregatorPlatform(mode);
    platforms = mode === 'cluster' ? [platform, await platform.openPeer()] : [platform];
    // Servers doubt what they hold until they have heard each other.
    if (mode === 'cluster') await sleep(1500);
  });
  beforeEach(async () => {
    Object.assign(rig, { supplier: await startSupplier(), name: `north${count++}` });
    rig.advance = controlClock();
  });
  afterEach(async () => {
    vi.useRealTimers();
    for (const services of opened) await services.stop();
    opened = [];
    rig.supplier.stop();
  });
  afterAll(() => platforms[0].close());
  return rig;
}

export const answer = (title, layer, stale = false) => ({ titles: [title], layer, stale });
export const NOTHING = { titles: [], layer: null, stale: false };

/** Polls by count, since the clock that a deadline would read is stopped. */
export async function soon(check) {
  for (let tries = 3000; ; tries--) {
    try {
      return await check();
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(10);
    }
  }
}
