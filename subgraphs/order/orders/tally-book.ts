import { sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Queryable, Transaction } from '#platform/database/database';
import { tallies } from '../storage/order-tables.js';

export async function readTallies(db: Queryable, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await db.select().from(tallies).where(isAnyOf(tallies.key, keys));
  return new Map(rows.map(({ key, used }) => [key, used]));
}

/** Locked tallies, each written once however many orders move it. */
export class TallyBook {
  readonly used = new Map<string, number>();
  readonly #changed = new Set<string>();

  static async lock(tx: Transaction, keys: readonly string[]): Promise<TallyBook> {
    const book = new TallyBook();
    if (keys.length === 0) return book;
    // An upsert also locks a tally that does not exist yet.
    const { rows } = await tx.execute<{ key: string; used: string }>(sql`
      insert into ${tallies} as tally (key, used)
      select key, 0 from unnest(${sql.param(keys)}::text[]) as key order by key collate "C"
      on conflict (key) do update set used = tally.used
      returning key, used`);
    for (const { key, used } of rows) book.used.set(key, Number(used));
    return book;
  }

  add(key: string, amount: number): void {
    const used = this.used.get(key);
    if (used === undefined) throw new Error(`The tally ${key} was changed without its lock.`);
    this.used.set(key, used + amount);
    this.#changed.add(key);
  }

  async save(tx: Transaction): Promise<void> {
    const keys = [...this.#changed];
    if (keys.length === 0) return;
    const counts = keys.map((key) => this.used.get(key));
    await tx.execute(sql`
      insert into ${tallies} (key, used)
      select * from unnest(${sql.param(keys)}::text[], ${sql.param(counts)}::bigint[])
      on conflict (key) do update set used = excluded.used`);
  }
}
