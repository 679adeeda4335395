import { and, desc, eq, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import { incoming } from '#platform/database/statements';
import { type ListName, listEntries } from '../storage/account-tables.js';

export type ListEntry = typeof listEntries.$inferSelect;
export type NewEntry = Pick<
  typeof listEntries.$inferInsert,
  'target' | 'productId' | 'item' | 'searchText' | 'resume'
>;

/** One list of one owner. No query here can reach another's entries. */
export class ListStore {
  readonly #db: Database;
  readonly #key: { owner: string; list: ListName };
  readonly #own: SQL | undefined;

  constructor(db: Database, owner: string, list: ListName) {
    this.#db = db;
    this.#key = { owner, list };
    this.#own = and(eq(listEntries.owner, owner), eq(listEntries.list, list));
  }

  count(): Promise<number> {
    return this.#db.$count(listEntries, this.#own);
  }

  newest(limit: number, beforePosition?: number): Promise<ListEntry[]> {
    const older =
      beforePosition === undefined ? undefined : lt(listEntries.position, beforePosition);
    return this.#db
      .select()
      .from(listEntries)
      .where(and(this.#own, older))
      .orderBy(desc(listEntries.position))
      .limit(limit);
  }

  async find(target: string): Promise<ListEntry | null> {
    const [entry] = await this.#db.select().from(listEntries).where(this.#one(target));
    return entry ?? null;
  }

  /** Null when the list is full. An entry that is already there stays as it is. */
  add(entry: NewEntry, maxEntries: number): Promise<ListEntry | null> {
    return this.#db.transaction(async (tx) => {
      await tx.execute(this.#lock());
      const [existing] = await tx.select().from(listEntries).where(this.#one(entry.target));
      if (existing) return existing;
      if ((await tx.$count(listEntries, this.#own)) >= maxEntries) return null;
      const [added] = await tx
        .insert(listEntries)
        .values({ ...this.#key, ...entry })
        .returning();
      return added ?? null;
    });
  }

  /** Puts the entry first, and drops the oldest beyond `maxEntries`. */
  promote(entry: NewEntry, maxEntries: number): Promise<ListEntry | null> {
    return this.#db.transaction(async (tx) => {
      await tx.execute(this.#lock());
      const [promoted] = await tx
        .insert(listEntries)
        .values({ ...this.#key, ...entry })
        .onConflictDoUpdate({
          target: [listEntries.owner, listEntries.list, listEntries.target],
          set: { ...entry, position: incoming(listEntries.position), savedAt: sql`now()` },
        })
        .returning();
      const firstDropped = tx
        .select({ position: listEntries.position })
        .from(listEntries)
        .where(this.#own)
        .orderBy(desc(listEntries.position))
        .offset(maxEntries)
        .limit(1);
      await tx.delete(listEntries).where(and(this.#own, lte(listEntries.position, firstDropped)));
      return promoted ?? null;
    });
  }

  async remove(target: string): Promise<void> {
    await this.#db.delete(listEntries).where(this.#one(target));
  }

  async clear(): Promise<void> {
    await this.#db.delete(listEntries).where(this.#own);
  }

  #one(target: string): SQL | undefined {
    return and(this.#own, eq(listEntries.target, target));
  }

  /** Simultaneous additions would otherwise each see room for one more. */
  #lock(): SQL {
    const { owner, list } = this.#key;
    return sql`select pg_advisory_xact_lock(hashtext(${list}), hashtext(${owner}))`;
  }
}
