import { gte } from 'drizzle-orm';
import { ClientError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { CacheStatistics, LayerStatistics, SourceHealth } from '../generated/resolvers.js';
import type { Services } from '../services.js';
import type { Declaration } from '../sources/declaration.js';
import { sourceMinutes } from '../storage/statistics-tables.js';
import { addCounts, type Counts, zeroCounts } from './counters.js';
import { KEPT_MINUTES, MINUTE_MS, startOfMinute } from './recorder.js';

const HEALTHY_FAILURE_SHARE = 0.1;

type Row = typeof sourceMinutes.$inferSelect;

const total = (rows: Counts[]) => rows.reduce(addCounts, zeroCounts());

function timeline(rows: Row[], from: number, minutes: number): (Counts & { at: Date })[] {
  const points = Array.from({ length: minutes }, (_, at) => ({
    at: new Date(from + at * MINUTE_MS),
    ...zeroCounts(),
  }));
  for (const row of rows) {
    const point = points[(+row.minute - from) / MINUTE_MS];
    if (point) addCounts(point, row);
  }
  return points;
}

function layerStatistics(counts: Counts): LayerStatistics[] {
  const { memory: MEMORY, redis: REDIS, database: DATABASE, upstream: UPSTREAM } = counts;
  const reads = { MEMORY, REDIS, DATABASE, UPSTREAM };
  const all = MEMORY + REDIS + DATABASE + UPSTREAM + counts.failed;
  let reached = all;
  return (Object.keys(reads) as (keyof typeof reads)[]).map((layer) => {
    const hits = reads[layer];
    const statistics = {
      layer,
      reads: hits,
      share: hits && hits / all,
      hitRate: hits && hits / reached,
    };
    reached -= hits;
    return statistics;
  });
}

function health(source: Declaration, rows: Row[]): Omit<SourceHealth, 'timeline'> {
  const latest = (name: 'lastErrorAt' | 'lastSuccessAt' | 'pausedUntil') =>
    Math.max(0, ...rows.map((row) => Number(row[name])));
  const { calls, failures, latencyMs } = total(rows);
  const errorAt = latest('lastErrorAt');
  const failing =
    failures > 0 ? rows.find((row) => Number(row.lastErrorAt) === errorAt) : undefined;
  const paused = latest('pausedUntil') > Date.now();
  const degraded = errorAt > latest('lastSuccessAt') || failures > calls * HEALTHY_FAILURE_SHARE;
  const kinds = {
    search: source.search,
    feed: Object.keys(source.feeds)[0],
    enrichment: source.enrich,
  };
  return {
    name: source.name,
    kinds: Object.entries(kinds).flatMap(([kind, declared]) => (declared ? [kind] : [])),
    status: paused ? 'PAUSED' : calls === 0 ? 'IDLE' : degraded ? 'DEGRADED' : 'HEALTHY',
    pausedUntil: paused ? new Date(latest('pausedUntil')) : null,
    calls,
    failures,
    meanLatencyMs: calls === 0 ? null : latencyMs / calls,
    lastError: failing?.lastError ?? null,
    lastErrorAt: failing?.lastErrorAt ?? null,
  };
}

export async function report(
  { platform, recorder, layers, snapshots, declarations }: Services,
  actor: Actor,
  minutes: number | null,
): Promise<CacheStatistics> {
  requirePermission(actor, 'operations');
  if (minutes === null || minutes < 1 || minutes > KEPT_MINUTES) {
    const message = `\`minutes\` must be from 1 to ${KEPT_MINUTES}, not ${minutes}.`;
    throw new ClientError('BAD_USER_INPUT', message);
  }
  await Promise.all([recorder.record(), snapshots.flush()]);
  const from = startOfMinute(Date.now()) - (minutes - 1) * MINUTE_MS;
  const rows = await platform.db
    .select()
    .from(sourceMinutes)
    .where(gte(sourceMinutes.minute, new Date(from)));
  const counts = total(rows);
  return {
    layers: layerStatistics(counts),
    staleReads: counts.stale,
    failedReads: counts.failed,
    timeline: timeline(rows, from, minutes),
    sources: declarations.map((source) => {
      const own = rows.filter((row) => row.source === source.name);
      return { ...health(source, own), timeline: timeline(own, from, minutes) };
    }),
    memory: layers.hot.usage,
    snapshots: { ...(await snapshots.usage()), maxBytes: snapshots.maxBytes },
  };
}
