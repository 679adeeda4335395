import { lt, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { incoming } from '#platform/database/statements';
import type { Platform } from '#platform/platform';
import { sourceMinutes } from '../storage/statistics-tables.js';
import { addCounts, COUNTS, type Counters, zeroCounts } from './counters.js';

export const MINUTE_MS = 60_000;
export const KEPT_MINUTES = 1440;
const RECORD_EVERY_MS = 5000;

export const startOfMinute = (ms: number): number => ms - (ms % MINUTE_MS);

const later = (column: PgColumn) => sql`greatest(${column}, ${incoming(column)})`;
const { lastError, lastErrorAt, lastSuccessAt, pausedUntil } = sourceMinutes;

const ADD_TO_ROW = {
  ...Object.fromEntries(
    COUNTS.map((name) => [name, sql`${sourceMinutes[name]} + ${incoming(sourceMinutes[name])}`]),
  ),
  lastError: sql`case when ${later(lastErrorAt)} = ${incoming(lastErrorAt)}
    then ${incoming(lastError)} else ${lastError} end`,
  lastErrorAt: later(lastErrorAt),
  lastSuccessAt: later(lastSuccessAt),
  pausedUntil: later(pausedUntil),
};

/** Adds this process's counts to the table that all servers share. */
export class Recorder {
  readonly #platform: Pick<Platform, 'db' | 'log'>;
  readonly #counters: Counters[];
  #timer: NodeJS.Timeout | undefined;
  #recording = Promise.resolve();

  constructor(platform: Pick<Platform, 'db' | 'log'>, counters: Counters[]) {
    this.#platform = platform;
    this.#counters = counters;
  }

  start(): void {
    this.#timer = setInterval(() => this.record(), RECORD_EVERY_MS).unref();
  }

  /** Never rejects: counts that could not be written go with the next ones. */
  record(): Promise<void> {
    this.#recording = this.#recording.then(() => this.#write());
    return this.#recording;
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.record();
  }

  async #write(): Promise<void> {
    const { db, log } = this.#platform;
    const minute = new Date(startOfMinute(Date.now()));
    const taken = this.#counters
      .filter(({ counts }) => COUNTS.some((name) => counts[name] > 0))
      .map((counters) => {
        const { counts, ...latest } = counters;
        counters.counts = zeroCounts();
        return { counters, row: { minute, ...counts, ...latest } };
      });
    if (taken.length === 0) return;
    try {
      const oldest = new Date(+minute - KEPT_MINUTES * MINUTE_MS);
      await db.delete(sourceMinutes).where(lt(sourceMinutes.minute, oldest));
      await db
        .insert(sourceMinutes)
        .values(taken.map(({ row }) => row))
        .onConflictDoUpdate({
          target: [sourceMinutes.minute, sourceMinutes.source],
          set: ADD_TO_ROW,
        });
    } catch (err) {
      log.debug({ err }, 'cache statistics were not written yet');
      for (const { counters, row } of taken) addCounts(counters.counts, row);
    }
  }
}
