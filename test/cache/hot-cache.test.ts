import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { HotCache } from '#platform/cache/hot-cache';
import { missed, Signals } from '#platform/signals';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';
import { controlClock } from './clock.js';
import { gate } from './supplier.js';

let count = 0;
const settings = (more = {}) => ({
  name: `c${count++}`,
  maxBytes: 1e6,
  lifetimeMs: 60_000,
  ...more,
});
const giving = (value) => async () => value;

/** Starts a load, and resolves once it is under way. */
async function slowLoad(cache, key, value) {
  const [started, finish] = [gate(), gate()];
  const answer = cache.get(key, () => {
    started.release();
    return finish.promise.then(() => value);
  });
  await started.promise;
  return () => {
    finish.release();
    return answer;
  };
}

afterEach(() => vi.useRealTimers());

describeModes(
  'the hot cache',
  (mode) => {
    let platform: Awaited<ReturnType<typeof openTestPlatform>>;
    beforeAll(async () => {
      platform = await openTestPlatform(mode);
    });
    afterAll(() => platform.close());

    test('loads each missing key once, and answers in the order asked', async () => {
      const cache = new HotCache(platform, settings());
      const load = vi.fn(async (keys) => {
        const known = keys.filter((key) => key !== 'gone').reverse();
        return new Map(known.map((key) => [key, key === 'null' ? null : key.toUpperCase()]));
      });
      const answers = await Promise.all([
        cache.getMany(['a', 'gone', 'b', 'a', 'null'], load),
        cache.getMany(['b', 'c'], load),
      ]);
      expect(answers).toEqual([
        ['A', undefined, 'B', 'A', null],
        ['B', 'C'],
      ]);
      expect(load.mock.calls).toEqual([[['a', 'gone', 'b', 'null']], [['c']]]);
      expect([cache.get('a', load), cache.peek('null')]).toEqual(['A', null]);
    });

    test('does not remember a failed load', async () => {
      const cache = new HotCache(platform, settings());
      await expect(cache.get('a', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
      expect(await cache.get('a', giving(1))).toBe(1);
    });

    test('forgets an entry after its lifetime', async () => {
      const advance = controlClock();
      const cache = new HotCache(platform, settings());
      await cache.get('a', giving(1));
      advance(59_999);
      expect(cache.peek('a')).toBe(1);
      advance(1);
      expect(await cache.get('a', giving(2))).toBe(2);
    });

    test('stays within its bytes by dropping the least recently used', async () => {
      const cache = new HotCache(platform, settings({ maxBytes: 5000, sizeOf: () => 2000 }));
      for (const key of ['a', 'b', 'a', 'c']) await cache.get(key, giving(key));
      expect(['a', 'b', 'c'].map((key) => cache.peek(key))).toEqual(['a', undefined, 'c']);
    });

    test('a load that an invalidation overtakes is neither kept nor joined', async () => {
      const cache = new HotCache(platform, settings());
      const finish = await slowLoad(cache, 'a', 'old');
      await cache.invalidate(['a']);
      expect(await cache.get('a', giving('new'))).toBe('new');
      expect(await finish()).toBe('old');
      expect(cache.peek('a')).toBe('new');
    });
  },
  ['single', 'cluster'],
);

describeModes(
  'the hot cache on two servers',
  (mode) => {
    let platform: Awaited<ReturnType<typeof openTestPlatform>>;
    let peer: typeof platform;
    /** A server that hears no signals, which leaves Redis alone to get things right. */
    const deaf = (more = {}) => ({ ...peer, signals: new Signals(peer.log), ...more });
    beforeAll(async () => {
      platform = await openTestPlatform(mode);
      peer = await platform.openPeer();
      // Servers doubt what they hold until they have heard each other.
      await sleep(1500);
    });
    afterAll(() => platform.close());

    test('one server fills for all, and invalidates for all', async () => {
      const shared = settings();
      const [here, there] = [new HotCache(platform, shared), new HotCache(peer, shared)];
      await here.get('a', giving('old'));
      await platform.redis.ping();
      expect(await there.get('a', giving('not loaded'))).toBe('old');
      await here.invalidate(['a']);
      await eventually(() => expect(there.peek('a')).toBeUndefined());
      expect(await there.get('a', giving('new'))).toBe('new');
    });

    test.each([
      ['invalidate', (cache) => cache.invalidate(['a'])],
      ['clear', (cache) => cache.clear()],
    ])('Redis refuses a fill that raced `%s`', async (_, drop) => {
      const shared = settings();
      const here = new HotCache(platform, shared);
      const finish = await slowLoad(new HotCache(deaf(), shared), 'a', 'old');
      await drop(here);
      await finish();
      await peer.redis.ping();
      expect(await here.get('a', giving('new'))).toBe('new');
    });

    test('after a missed signal, neither memory nor Redis is trusted', async () => {
      const services = deaf();
      const cache = new HotCache(services, settings());
      await cache.get('a', giving('old'));
      services.signals.sendHere(missed, null);
      expect(await cache.get('a', giving('new'))).toBe('new');
    });

    test('an invalidation made while Redis is away takes effect when it returns', async () => {
      const shared = settings();
      const redis = peer.redis.duplicate();
      await redis.connect();
      const cache = new HotCache(deaf({ redis }), shared);
      await cache.get('a', giving('old'));
      await redis.quit();
      await cache.invalidate(['a']);
      await eventually(() => redis.connect());
      await eventually(async () => {
        expect(await new HotCache(deaf(), shared).get('a', giving('new'))).toBe('new');
      });
      cache.close();
      redis.disconnect();
    });
  },
  ['cluster'],
);
