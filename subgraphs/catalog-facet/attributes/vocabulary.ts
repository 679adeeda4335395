import { sql } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import { insertRows, isAnyOf } from '#platform/database/bulk';
import type { Queryable, Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { attributesChanged } from '#schema/events/catalog';
import { attributes, attributeValues, type Spelling } from '../storage/catalog-tables.js';
import { LIMITS } from '../store/limits.js';
import type { AttributeModel } from './attribute-model.js';
import { describeAttribute } from './describe-attribute.js';
import { addCount, commonest, type Tally } from './tally.js';

export type AttributeRow = typeof attributes.$inferSelect;
export type ValueRow = typeof attributeValues.$inferSelect;

/** Values too long to be a filter's are counted together under this id, and never announced. */
export const LONG_VALUES = '';
const LONG_TEXT = '…'.repeat(LIMITS.labelLength + 1);
const STATES_PER_EVENT = 5000;

export interface AttributeDelta {
  names: Map<string, number>;
  units: Map<string, number>;
  values: Map<string, Spelling[]>;
}

export interface UnitChanges {
  any: boolean;
  /** Numbers that are already indexed now read differently. */
  ofStoredNumbers: boolean;
}

/** A change to the attributes and values in use, with their counts and commonest spellings. */
export class VocabularyChange {
  readonly #deltas = new Map<string, AttributeDelta>();

  /** Has an attribute described again, though none of its values changed. */
  touch(attributeId: string): AttributeDelta {
    let delta = this.#deltas.get(attributeId);
    if (!delta) {
      delta = { names: new Map(), units: new Map(), values: new Map() };
      this.#deltas.set(attributeId, delta);
    }
    return delta;
  }

  add(tally: Tally, model: AttributeModel, sign: 1 | -1 = 1): void {
    for (const [name, counts] of tally.byName()) {
      for (const [written, count] of counts) {
        if (count === 0) continue;
        const uses = count * sign;
        const value = String(written).length > LIMITS.labelLength ? LONG_TEXT : written;
        for (const feed of model.feeds(name)) {
          const { folded, label, givenUnit } = model.value(feed, value);
          const { names, units, values } = this.touch(feed.attributeId);
          addCount(names, feed.name, uses);
          if (givenUnit !== null) addCount(units, givenUnit, uses);
          const id = folded.length > LIMITS.labelLength ? LONG_VALUES : folded;
          const spelling: Spelling = [name, value, label, uses];
          if (!values.get(id)?.push(spelling)) values.set(id, [spelling]);
        }
      }
    }
  }

  async save(
    events: Events,
    tx: Transaction,
    version: number,
    model: AttributeModel,
  ): Promise<UnitChanges> {
    const unitChanges = { any: false, ofStoredNumbers: false };
    if (this.#deltas.size === 0) return unitChanges;
    const ids = [...this.#deltas.keys()];
    const stored = await tx.select().from(attributes).where(isAnyOf(attributes.id, ids));
    const oldRows = new Map(stored.map((row) => [row.id, row]));
    const rows: AttributeRow[] = [];
    const announced: AttributeRow[] = [];
    for (const [id, delta] of this.#deltas) {
      const old = oldRows.get(id);
      const row = describeAttribute(id, old, delta, model);
      rows.push(row);
      if (!old || stateKey(old) !== stateKey(row)) announced.push(row);
      if (row.unit === (old?.unit ?? null)) continue;
      unitChanges.any = true;
      unitChanges.ofStoredNumbers ||= Boolean(old?.units.length && row.units.length);
    }
    await insertRows(tx, attributes, rows, [attributes.id]);
    await announceVocabulary(events, tx, version, announced, await this.#saveValues(tx));
    return unitChanges;
  }

  /** Returns those that appeared, went, or got another label. */
  async #saveValues(tx: Transaction): Promise<ValueRow[]> {
    const touched = [...this.#deltas].flatMap(([attributeId, { values }]) =>
      [...values].map(([id, spellings]) => ({ attributeId, id, spellings })),
    );
    const stored = await readValues(tx, touched);
    const [fresh, rewritten, announced]: [ValueRow[], ValueRow[], ValueRow[]] = [[], [], []];
    for (const { attributeId, id, spellings } of touched) {
      const old = stored.get(`${attributeId}\0${id}`);
      const row = valueRow(attributeId, id, [...(old?.spellings ?? []), ...spellings]);
      (old ? rewritten : fresh).push(row);
      if (row.label !== old?.label) announced.push(row);
    }
    const key = [attributeValues.attributeId, attributeValues.id];
    await insertRows(tx, attributeValues, rewritten, key);
    await insertRows(tx, attributeValues, fresh);
    return announced;
  }
}

const stateKey = ({ name, numeric, unit, uses }: AttributeRow) =>
  JSON.stringify([name, numeric, unit, uses > 0]);

async function readValues(
  tx: Transaction,
  keys: readonly { attributeId: string; id: string }[],
): Promise<Map<string, ValueRow>> {
  const attributeIds = sql.param(keys.map((key) => key.attributeId));
  const ids = sql.param(keys.map((key) => key.id));
  // The limit keeps this one index look-up for each key, whatever the planner's statistics say.
  const { rows } = await tx.execute<ValueRow>(sql`
    select wanted.*, found.label, found.uses, found.spellings
    from unnest(${attributeIds}::text[], ${ids}::text[]) wanted("attributeId", id),
    lateral (
      select * from ${attributeValues}
      where attribute_id = wanted."attributeId" and id = wanted.id limit 1
    ) found`);
  return new Map(rows.map((found) => [`${found.attributeId}\0${found.id}`, found]));
}

function valueRow(attributeId: string, id: string, entries: readonly Spelling[]): ValueRow {
  const merged = new Map<string, Spelling>();
  const labels = new Map<string, number>();
  let total = 0;
  for (const [name, value, label, uses] of entries) {
    const key = `${name}\0${typeof value}\0${value}\0${label}`;
    merged.set(key, [name, value, label, uses + (merged.get(key)?.[3] ?? 0)]);
    addCount(labels, label, uses);
    total += uses;
  }
  const spellings = [...merged.values()].filter((spelling) => spelling[3] > 0);
  return { attributeId, id, label: commonest(labels) ?? '', uses: total, spellings };
}

/** A row with no uses is announced as deleted. */
export async function announceVocabulary(
  events: Events,
  tx: Queryable,
  version: number,
  attributeRows: readonly AttributeRow[],
  valueRows: readonly ValueRow[],
): Promise<void> {
  for (const chunk of inChunks(attributeRows, STATES_PER_EVENT)) {
    const states = chunk.map(({ id, name, numeric, unit, uses }) => {
      return { id, version, state: uses > 0 ? { name, numeric, unit } : null };
    });
    await events.publish(tx, attributesChanged, { attributes: states, values: [] });
  }
  const short = valueRows.filter(({ id }) => id !== LONG_VALUES);
  for (const chunk of inChunks(short, STATES_PER_EVENT)) {
    const values = chunk.map(({ attributeId, id, label, uses }) => {
      return { attributeId, id, version, state: uses > 0 ? { label } : null };
    });
    await events.publish(tx, attributesChanged, { attributes: [], values });
  }
}
