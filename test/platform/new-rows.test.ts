import { bigint, boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { createDatabase } from '#platform/database/database';
import { NewRows } from '#platform/database/new-rows';
import { describeModes } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';

const columns = () => ({
  id: integer('id').primaryKey(),
  label: text('label'),
  size: bigint('size', { mode: 'number' }),
  flag: boolean('flag'),
  kept: integer('kept').default(5),
});
const things = pgTable('things', columns());

describeModes(
  'new rows',
  (mode) => {
    let platform;
    const add = (rows, table = things) =>
      platform.db.transaction((tx) => new NewRows(table, rows, (row) => row).add(tx));
    const stored = () => platform.db.select().from(things).orderBy(things.id);
    beforeAll(async () => {
      platform = await openTestPlatform(mode);
      await platform.db.execute(`create table things
        (id int primary key, label text, size bigint, flag boolean, kept int default 5)`);
    });
    beforeEach(() => platform.db.delete(things));
    afterAll(() => platform?.close());

    // The fewer go in parts.
    it.each([1000, 10_000])('are stored as given, %i of any length', async (length) => {
      const labels = ['', null, 'a\tb\n\\N\\.', 'café', '😀', 'я'.repeat(100), 'x'.repeat(33)];
      const sizes = [0, -1, 2 ** 31, -(2 ** 32) - 1, Number.MAX_SAFE_INTEGER, null];
      const rows = Array.from({ length }, (_, at) => ({
        id: at - 1,
        label: at === 500 ? '語'.repeat(300_000) : labels[at % labels.length],
        size: sizes[at % sizes.length],
        flag: [true, false, null, true, false][at % 5],
      }));
      await add(rows);
      expect(await stored()).toEqual(rows.map((row) => ({ ...row, kept: 5 })));
    });

    it.each([1000, 50_000])(
      'fail whole, %i of them, and leave the connection in order',
      async (length) => {
        const many = Array.from({ length }, (_, id) => ({ id }));
        await expect(add([{ id: 0 }, ...many])).rejects.toMatchObject({ code: '23505' });
        const missing = pgTable('missing', columns());
        await expect(add(many, missing)).rejects.toMatchObject({ code: '42P01' });
        await add([{ id: 1 }]);
        expect(await stored()).toMatchObject([{ id: 1 }]);
      },
    );

    it.runIf(mode === 'single')(
      'are not waited for on a pipelined connection, but still come first',
      async () => {
        const pool = new pg.Pool({ connectionString: platform.config.databaseUrl, pipeline: true });
        const addAll = (batches, after) =>
          createDatabase(pool).transaction(async (tx) => {
            for (const ids of batches) await new NewRows(things, ids, (id) => ({ id })).add(tx);
            return after?.(tx);
          });
        const read = (tx) => tx.select().from(things);
        try {
          for (const after of [undefined, read]) {
            await expect(addAll([[1], [1], [2]], after)).rejects.toMatchObject({ code: '23505' });
          }
          expect(await addAll([[1], [2, 3]], read)).toHaveLength(3);
        } finally {
          await pool.end();
        }
      },
    );
  },
  ['embedded', 'single'],
);
