import { expect, test } from 'vitest';
import { describeModes } from '../support/modes.js';
import { HOUR, MINUTE, SECOND } from './clock.js';
import { answer, NOTHING, soon, useRig } from './rig.js';
import { edition, faults } from './supplier.js';

describeModes(
  'lifetimes',
  (mode) => {
    const rig = useRig(mode);
    const calls = () => rig.supplier.requests.length;

    test.each([
      [0, 1],
      [1, 5],
      [2, 10],
      [3, 30],
      [50, 30],
    ])('after %i hits an entry lives %i minutes', async (hits, minutes) => {
      const server = rig.open();
      for (const text of ['early', 'late']) {
        for (let reads = 0; reads <= hits; reads++) await server.search(text);
      }
      rig.advance(minutes * MINUTE - 1);
      expect(await server.search('early')).toEqual(answer('early one', 'MEMORY'));
      rig.advance(1);
      expect(await server.search('late')).toEqual(answer('late one', 'MEMORY', true));
    });

    test('a backup lives five times as long, and then the snapshot rewarms', async () => {
      const server = rig.open();
      await Promise.all([server.search('early'), server.search('late')]);
      rig.supplier.hold();
      rig.advance(5 * MINUTE - 1);
      expect(await server.search('early')).toEqual(answer('early one', 'MEMORY', true));
      rig.advance(1);
      expect(await server.search('late')).toEqual(answer('late one', 'DATABASE'));
      expect(await server.search('  LATE ')).toEqual(answer('late one', 'MEMORY'));
    });

    test('a backup is served at once during one refresh, which renews every layer', async () => {
      const servers = mode === 'cluster' ? [rig.open(), rig.open({ server: 1 })] : [rig.open()];
      await servers[0].search('lamp');
      await rig.snapshots();
      const release = rig.supplier.hold(edition('two'));
      rig.advance(2 * MINUTE);
      const crowd = servers.flatMap((it) => Array.from({ length: 50 }, () => it.search('lamp')));
      for (const seen of await Promise.all(crowd)) {
        expect(seen).toMatchObject({ titles: ['lamp one'], stale: true });
      }
      await soon(() => expect(calls()).toBe(2));
      release();
      for (const server of servers) {
        await soon(async () =>
          expect(await server.search('lamp')).toEqual(answer('lamp two', 'MEMORY')),
        );
      }
      expect((await rig.snapshots())[0].json).toContain('lamp two');
      const lower = mode === 'cluster' ? 'REDIS' : 'DATABASE';
      expect(await rig.open().search('lamp')).toEqual(answer('lamp two', lower));
      expect(calls()).toBe(2);
    });

    test('the shelf life forces a refetch, however popular the entry', async () => {
      const server = rig.open({ source: { search: { shelfLifeHours: 0.25 } } });
      for (let reads = 0; reads < 10; reads++) await server.search('lamp');
      rig.supplier.answer = edition('two');
      rig.advance(15 * MINUTE);
      expect(await server.search('lamp')).toEqual(answer('lamp two', 'UPSTREAM'));
    });

    test('feeds keep for a day and searches for three, then serve stale through any outage', async () => {
      const server = rig.open();
      await Promise.all([server.search('lamp'), server.feed('popular')]);
      rig.supplier.answer = faults.broken;
      rig.advance(24 * HOUR - 1);
      expect(await server.feed('popular')).toEqual(answer('feed one', 'DATABASE'));
      rig.advance(HOUR);
      expect(await server.feed('popular')).toEqual(answer('feed one', 'DATABASE', true));
      expect(await server.search('lamp')).toEqual(answer('lamp one', 'DATABASE'));
      expect(calls()).toBe(3);
      rig.advance(9000 * HOUR);
      expect(await server.search('lamp')).toEqual(answer('lamp one', 'DATABASE', true));
      expect(await server.search('lamp')).toEqual(answer('lamp one', 'MEMORY', true));
      rig.supplier.answer = edition('two');
      rig.advance(5 * SECOND);
      expect(await server.search('lamp')).toEqual(answer('lamp two', 'UPSTREAM'));
    });

    test('a copy made by another declaration serves only when the source fails', async () => {
      await rig.open().search('lamp');
      await rig.snapshots();
      rig.advance(10 * SECOND);
      const changed = rig.open({ source: { fields: { title: '$uppercase(name)' } } });
      rig.supplier.answer = faults.broken;
      expect(await changed.search('lamp')).toMatchObject({ titles: ['lamp one'], stale: true });
      rig.supplier.answer = edition('one');
      rig.advance(5 * SECOND);
      expect(await changed.search('lamp')).toEqual(answer('LAMP ONE', 'UPSTREAM'));
    });

    test.each(['reset', 'forbidden', 'throttled', 'broken', 'html', 'garbage', 'misshapen'])(
      'a %s reply is never stored over a good copy',
      async (fault) => {
        const server = rig.open({ source: { search: { shelfLifeHours: 1 } } });
        await server.search('lamp');
        const [{ json, fetched_at }] = await rig.snapshots();
        rig.supplier.answer = faults[fault];
        rig.advance(HOUR);
        expect(await server.search('lamp')).toEqual(answer('lamp one', 'DATABASE', true));
        expect(calls()).toBe(2);
        expect(await rig.snapshots()).toMatchObject([{ json, fetched_at }]);
      },
    );

    test('a failure is remembered for five seconds, on every server', async () => {
      const servers = mode === 'cluster' ? [rig.open(), rig.open({ server: 1 })] : [rig.open()];
      rig.supplier.answer = faults.broken;
      for (const server of [...servers, ...servers])
        expect(await server.search('lamp')).toEqual(NOTHING);
      expect(calls()).toBe(1);
      rig.supplier.answer = edition('one');
      rig.advance(5 * SECOND);
      expect(await servers[0].search('lamp')).toEqual(answer('lamp one', 'UPSTREAM'));
    });

    test('a source that misses the deadline still fills the cache', async () => {
      const server = rig.open({ env: { AGGREGATION_DEADLINE_MS: 50 } });
      const release = rig.supplier.hold();
      expect(await server.search('lamp')).toEqual(NOTHING);
      release();
      await soon(async () => expect(await rig.snapshots()).toHaveLength(1));
      expect(await server.search('lamp')).toEqual(answer('lamp one', 'MEMORY'));
      expect(calls()).toBe(1);
    });
  },
  ['single', 'cluster'],
);
