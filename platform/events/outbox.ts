import { and, eq, gt, inArray, isNotNull, isNull, lte, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../database/bulk.js';
import type { Database } from '../database/database.js';
import { outbox } from '../storage/outbox-tables.js';
import type { DeadLetter, QueueDepth } from './events.js';

export interface Lane {
  topic: string;
  consumer: string;
}

export interface StoredEvent {
  id: number;
  payload: string;
  attempts: number;
  trace: string | null;
}

const SHOWN_PAYLOAD_LENGTH = 4000;
const storedEvent = {
  id: outbox.id,
  payload: outbox.payload,
  attempts: outbox.attempts,
  trace: outbox.trace,
};
const laneColumns = { topic: outbox.topic, consumer: outbox.consumer };
const alive = isNull(outbox.deadAt);
const due = and(alive, lte(outbox.dueAt, sql`now()`));

const after = (delayMs: number): SQL => sql`now() + ${delayMs} * interval '1 millisecond'`;
const inLane = (lane: Lane): SQL | undefined =>
  and(eq(outbox.topic, lane.topic), eq(outbox.consumer, lane.consumer));
const among = (events: readonly StoredEvent[]): SQL =>
  isAnyOf(
    outbox.id,
    events.map((event) => event.id),
  );

export function laneName(lane: Lane): string {
  return `${lane.topic}.${lane.consumer}`;
}

/** Rows are found by being there, never by `id > cursor`: ids do not commit in order. */
export class Outbox {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  dueLanes(): Promise<Lane[]> {
    return this.#db.selectDistinct(laneColumns).from(outbox).where(due);
  }

  /** For the only process of a shop, which has nobody to claim rows from. */
  read(lane: Lane, limit: number): Promise<StoredEvent[]> {
    const waiting = and(inLane(lane), due);
    return this.#db.select(storedEvent).from(outbox).where(waiting).orderBy(outbox.id).limit(limit);
  }

  /** Hides rows from other relays for a while. With `resend`, lapsed claims are taken over. */
  claim(lane: Lane, limit: number, leaseMs: number, resend: boolean): Promise<StoredEvent[]> {
    const free = this.#db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(inLane(lane), due, resend ? undefined : eq(outbox.sent, false)))
      .orderBy(outbox.id)
      .limit(limit)
      .for('update', { skipLocked: true });
    return this.#db
      .update(outbox)
      .set({ sent: true, dueAt: after(leaseMs) })
      .where(sql`${outbox.id} = any(array(${free}))`)
      .returning(storedEvent);
  }

  /** Ends a claim. A row whose handler has failed meanwhile keeps its own retry time. */
  async endClaim(events: readonly StoredEvent[], sent: boolean, dueInMs: number): Promise<void> {
    await this.#db
      .update(outbox)
      .set({ sent, dueAt: after(dueInMs) })
      .where(and(among(events), outbox.sent));
  }

  async remove(events: readonly StoredEvent[]): Promise<void> {
    await this.#db.delete(outbox).where(among(events));
  }

  /** With no `retryInMs` the event becomes a dead letter. */
  async fail(lane: Lane, event: StoredEvent, error: string, retryInMs?: number): Promise<void> {
    const failure = {
      attempts: event.attempts + 1,
      error: error.replaceAll('\0', ''),
      sent: false,
      dueAt: after(retryInMs ?? 0),
      deadAt: retryInMs === undefined ? sql`now()` : null,
    };
    const { rowCount } = await this.#db.update(outbox).set(failure).where(eq(outbox.id, event.id));
    if (rowCount !== 0) return;
    // A message that someone else put on the queue has no row yet.
    const payload = event.payload.replaceAll('\0', '');
    const { topic, consumer } = lane;
    await this.#db.insert(outbox).values({ topic, consumer, payload, ...failure });
  }

  /** The newest unhandled id, up to `maxId`, among events that have not failed too often. */
  async newestPending(
    maxAttempts: number,
    maxId = Number.MAX_SAFE_INTEGER,
  ): Promise<number | null> {
    const [row] = await this.#db
      .select({ id: sql`max(${outbox.id})`.mapWith(Number) })
      .from(outbox)
      .where(and(alive, lte(outbox.attempts, maxAttempts), lte(outbox.id, maxId)));
    return row?.id ?? null;
  }

  depths(): Promise<QueueDepth[]> {
    const dead = sql`count(${outbox.deadAt})`.mapWith(Number);
    const waiting = sql`count(*) - ${dead}`.mapWith(Number);
    const oldest = sql`min(${outbox.createdAt}) filter (where ${alive})`;
    const oldestSeconds = sql`coalesce(extract(epoch from now() - ${oldest}), 0)`.mapWith(Number);
    return this.#db
      .select({ ...laneColumns, waiting, dead, oldestSeconds })
      .from(outbox)
      .groupBy(outbox.topic, outbox.consumer);
  }

  deadLetters(first: number, afterId: number): Promise<DeadLetter[]> {
    return this.#db
      .select({
        ...laneColumns,
        id: outbox.id,
        payload: sql<string>`left(${outbox.payload}, ${SHOWN_PAYLOAD_LENGTH})`,
        attempts: outbox.attempts,
        error: sql<string>`${outbox.error}`,
        failedAt: sql`${outbox.deadAt}`.mapWith(outbox.dueAt),
      })
      .from(outbox)
      .where(and(isNotNull(outbox.deadAt), gt(outbox.id, afterId)))
      .orderBy(outbox.id)
      .limit(first);
  }

  revive(ids?: readonly number[]): Promise<Lane[]> {
    return this.#db
      .update(outbox)
      .set({ deadAt: null, attempts: 0, dueAt: after(0) })
      .where(and(isNotNull(outbox.deadAt), ids && inArray(outbox.id, [...ids])))
      .returning(laneColumns);
  }
}
