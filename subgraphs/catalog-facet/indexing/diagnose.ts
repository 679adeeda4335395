import { and, between, max } from 'drizzle-orm';
import type { Finding } from '#platform/subgraph';
import { CHUNK_PRODUCTS, chunkOf, type FacetChunk, setsName, versionsOf } from '../facets/chunk.js';
import { products } from '../storage/catalog-tables.js';
import type { Catalog } from '../store/catalog.js';
import { ChunkReader } from './evaluate-rule.js';
import type { ExternalEngine } from './external-engine.js';
import { type IndexedSettings, readSettings } from './indexed-settings.js';
import type { Replica } from './replica.js';
import { compiledRule } from './rule-sets.js';

const REMEDY = 'If no import or queued job explains it, run `storegraph reindex`.';

/** Holds the index to the database: each product's version, the settings, and each rule's set. */
export async function diagnoseIndex(
  catalog: Catalog,
  replica: Replica,
  external: ExternalEngine | null,
): Promise<Finding[]> {
  const { db } = catalog.platform;
  await replica.catchUp();
  const { settings } = replica;
  const [highest] = await db.select({ ordinal: max(products.ordinal) }).from(products);
  const stored = new Set(replica.chunkNumbers());
  let [listed, staleProducts, wrongSets] = [0, 0, 0];
  for (let number = 0; number <= Math.max(chunkOf(highest?.ordinal ?? -1), ...stored); number++) {
    const chunk = stored.has(number) ? await replica.facetChunk(number) : null;
    const first = number * CHUNK_PRODUCTS;
    const rows = await db
      .select({ ordinal: products.ordinal, version: products.version })
      .from(products)
      .where(
        and(
          between(products.ordinal, first, first + CHUNK_PRODUCTS - 1),
          products.published.getSQL(),
        ),
      );
    listed += rows.length;
    staleProducts += countStale(chunk, rows);
    wrongSets += chunk ? countWrongSets(chunk, settings) : 0;
  }
  const saved = await readSettings(db, await catalog.structure.fresh(), settings);
  const essence = (of: IndexedSettings) => JSON.stringify({ ...of, structureVersion: 0 });
  const faults = [
    staleProducts > 0 && `${staleProducts} product(s) differ from the database.`,
    wrongSets > 0 && `${wrongSets} set(s) differ from what their rules give.`,
    essence(saved) !== essence(settings) && 'Its filter settings are not the last ones saved.',
  ];
  const findings = [finding('Facet index', faults, `${listed} products, as in the database.`)];
  if (!external) return findings;
  const health = await external.diagnose();
  if (health.some(({ ok }) => !ok)) return [...findings, ...health];
  const held = await external.productCount();
  const fault = held !== listed && `It holds ${held} products, and the database ${listed}.`;
  return [...findings, ...health, finding('Search index', [fault], `${listed} products.`)];
}

function finding(subject: string, faults: (string | false)[], allWell: string): Finding {
  const found = faults.filter(Boolean);
  const ok = found.length === 0;
  return { subject, ok, message: ok ? allWell : [...found, REMEDY].join(' ') };
}

function countStale(
  chunk: FacetChunk | null,
  rows: { ordinal: number; version: number }[],
): number {
  const indexed = chunk ? versionsOf(chunk) : new Map<number, number>();
  const differing = rows.filter(({ ordinal, version }) => indexed.get(ordinal) !== version);
  for (const { ordinal } of rows) indexed.delete(ordinal);
  return differing.length + indexed.size;
}

function countWrongSets(chunk: FacetChunk, { filters }: IndexedSettings): number {
  const reader = new ChunkReader(chunk);
  return filters.flatMap(({ id, values }) =>
    values.filter((value) => {
      const held = chunk[setsName(id)]?.[value.key];
      return compiledRule(value)(reader).some((word, index) => word !== held?.[index]);
    }),
  ).length;
}
