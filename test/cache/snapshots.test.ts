import { expect, test } from 'vitest';
import { describeModes } from '../support/modes.js';
import { HOUR, MINUTE, SECOND } from './clock.js';
import { answer, NOTHING, soon, useRig } from './rig.js';
import { edition, faults, json, wooProduct } from './supplier.js';

describeModes(
  'snapshots',
  (mode) => {
    const rig = useRig(mode);

    test('an unchanged answer only confirms its snapshot', async () => {
      const server = rig.open({ source: { search: { shelfLifeHours: 1 } } });
      await server.search('lamp');
      await rig.snapshots();
      // Any rewrite of the content would put the ids back.
      await rig.sql("update cache_aggregator.snapshots set item_ids = '{}'");
      rig.advance(HOUR);
      await server.search('lamp');
      const [row] = await rig.snapshots();
      expect(row).toMatchObject({ item_ids: [], accessed_at: new Date(), fetched_at: new Date() });
      expect(Number(row.access_count)).toBeGreaterThan(1);
    });

    test('a database outage fails no request, and the write follows it', async () => {
      const server = rig.open();
      await rig.sql('alter table cache_aggregator.snapshots rename to away');
      try {
        expect(await server.search('lamp')).toEqual(answer('lamp one', 'UPSTREAM'));
        await server.snapshots.flush();
      } finally {
        await rig.sql('alter table cache_aggregator.away rename to snapshots');
      }
      expect(await rig.snapshots()).toHaveLength(1);
    });

    test('text that PostgreSQL would refuse is still stored', async () => {
      const server = rig.open();
      rig.supplier.answer = json([wooProduct('x', { name: `a\0\ud83d ${'😀'.repeat(200)}b` })]);
      await server.search('a\0b\ud83d');
      expect(await rig.snapshots()).toMatchObject([{ key: `${rig.name}:search:a b` }]);
    });

    test('over the cap, the least recently used are evicted', async () => {
      const server = rig.open({ env: { UPSTREAM_SNAPSHOTS_MB: 1 } });
      const bulky = { short_description: '灯'.repeat(2000) };
      rig.supplier.answer = json(Array.from({ length: 45 }, (_, at) => wooProduct(`${at}`, bulky)));
      for (const text of ['a', 'b', 'c', 'a', 'd']) {
        rig.advance(HOUR);
        await server.search(text);
        await rig.snapshots();
      }
      expect((await rig.snapshots()).map((row) => row.key.at(-1))).toEqual(['a', 'c', 'd']);
    });
  },
  ['embedded', 'single'],
);

describeModes(
  'purging',
  (mode) => {
    const rig = useRig(mode);
    const source = { tags: ['lighting'] };
    const scopes = {
      source: () => ({ source: rig.name }),
      key: () => ({ key: `${rig.name}:search:lamp` }),
      tag: () => ({ tag: 'search: LAMP' }),
      'own tag': () => ({ tag: 'lighting' }),
    };
    const pair = () => {
      const here = rig.open({ source });
      return [here, mode === 'cluster' ? rig.open({ source, server: 1 }) : here];
    };

    test.each(Object.keys(scopes))(
      'by %s leaves no backup, and nothing in a peer',
      async (scope) => {
        const [here, there] = pair();
        await here.search('lamp');
        await there.search('lamp');
        rig.supplier.answer = faults.broken;
        rig.advance(6 * MINUTE);
        expect((await there.search('lamp')).titles).toEqual(['lamp one']);
        expect((await here.purge(scopes[scope]())).userErrors).toEqual([]);
        expect(await here.search('lamp')).toEqual(NOTHING);
        await soon(async () => expect(await there.search('lamp')).toEqual(NOTHING));
        expect(await rig.snapshots()).toEqual([]);
      },
    );

    test.each(Object.keys(scopes))('by %s is not undone by a fill that raced it', async (scope) => {
      const [here, there] = pair();
      const release = rig.supplier.hold();
      const racing = there.search('lamp');
      await soon(() => expect(rig.supplier.requests).toHaveLength(1));
      await here.purge(scopes[scope]());
      rig.supplier.answer = faults.broken;
      expect(await here.search('lamp')).toEqual(NOTHING);
      release();
      expect((await racing).titles).toEqual(['lamp one']);
      expect(await rig.snapshots()).toEqual([]);
      rig.supplier.answer = edition('two');
      rig.advance(5 * SECOND);
      for (const server of [there, here]) {
        expect((await server.search('lamp')).titles).toEqual(['lamp two']);
      }
    });

    test('leaves other entries, even those not yet written, with no new request', async () => {
      const [here, there] = pair();
      await Promise.all([there.search('lamp'), there.search('sofa')]);
      await here.purge({ tag: 'search:lamp' });
      expect((await there.search('sofa')).titles).toEqual(['sofa one']);
      expect(await rig.snapshots()).toMatchObject([{ key: `${rig.name}:search:sofa` }]);
      expect(rig.supplier.requests).toHaveLength(2);
      expect((await here.purge({ source: rig.name })).purgedCount).toBe(1);
    });

    test('refuses an unclear request', async () => {
      const codes = async (input) =>
        (await rig.open().purge(input)).userErrors.map((it) => it.code);
      for (const input of [{}, { tag: '' }, { tag: 'a', key: 'b' }]) {
        expect(await codes(input)).toEqual(['INVALID']);
      }
      expect(await codes({ source: 'nowhere' })).toEqual(['NOT_FOUND']);
    });
  },
  ['single', 'cluster'],
);
