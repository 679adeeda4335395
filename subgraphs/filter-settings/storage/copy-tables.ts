import { bigint, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { AttributeState, AttributeValueState, SectionState } from '#schema/events/catalog';
import { namespace } from './namespace.js';

const versioned = <State>() => ({
  version: bigint({ mode: 'number' }).notNull(),
  state: jsonb().$type<State>(),
});

export const sections = namespace.table('sections', {
  id: text().primaryKey(),
  ...versioned<SectionState>(),
});

export const attributes = namespace.table('attributes', {
  id: text().primaryKey(),
  ...versioned<AttributeState>(),
});

export const attributeValues = namespace.table(
  'attribute_values',
  {
    attributeId: text('attribute_id').notNull(),
    id: text().notNull(),
    ...versioned<AttributeValueState>(),
  },
  (table) => [primaryKey({ columns: [table.attributeId, table.id] })],
);
