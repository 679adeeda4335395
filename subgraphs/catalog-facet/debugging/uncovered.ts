import { and, eq } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import { ClientError, pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { MAX_RULE_CHARACTERS_IN_FILTER, parseRule } from '#schema/rules/parse';
import { leavesOf, NAME, PRICE, type Rule } from '#schema/rules/tree';
import { sectionAt } from '../browse/section-ids.js';
import type { ProductSet } from '../indexing/product-set.js';
import type { Section } from '../sections/section-tree.js';
import type { Services } from '../services.js';
import { attributes, attributeValues } from '../storage/catalog-tables.js';

const MAX_VALUES_SHOWN = 1000;
/** Keeps the union of the rules from being empty when none of them can be read. */
const MATCHES_NOTHING = 'price < 0';

export interface UncoveredRequest {
  filter?: string | null;
  rules?: readonly string[] | null;
  section?: string | null;
}

export interface UncoveredValue {
  attribute: string;
  value: string;
  productCount: number;
}

export interface Uncovered {
  products: ProductSet;
  commonestValues(first: number): Promise<UncoveredValue[]>;
}

export async function findUncovered(
  services: Services,
  actor: Actor,
  request: UncoveredRequest,
): Promise<Uncovered> {
  requirePermission(actor, 'filters');
  const texts = [MATCHES_NOTHING, ...ruleTexts(services, request)];
  const operands = texts.flatMap((text) => parseRule(text).rule ?? []);
  const span = { start: 0, end: 0 };
  const unmatched: Rule = { kind: 'not', operand: { kind: 'or', operands, span }, span };
  const section = sectionAt((await services.catalog.structure.fresh()).tree, request.section);
  return {
    products: await services.listings.inspector.match(unmatched, section),
    commonestValues: (first) =>
      commonestValues(services, unmatched, section, pageSize(first, MAX_VALUES_SHOWN)),
  };
}

function ruleTexts({ listings }: Services, { filter, rules }: UncoveredRequest) {
  const texts =
    rules ?? (filter ? listings.settings.filter(filter).state.values.map(({ rule }) => rule) : []);
  if (!rules && texts.length === 0) {
    throw new ClientError('BAD_USER_INPUT', 'Give `rules`, or a `filter` that has rule values.');
  }
  if (texts.join('').length > MAX_RULE_CHARACTERS_IN_FILTER) {
    throw new ClientError(
      'BAD_USER_INPUT',
      `The rules may have ${MAX_RULE_CHARACTERS_IN_FILTER} characters in all.`,
    );
  }
  return texts;
}

async function commonestValues(
  { catalog, listings }: Services,
  unmatched: Rule,
  section: Section | null,
  limit: number,
): Promise<UncoveredValue[]> {
  const named = new Set(
    leavesOf(unmatched).flatMap((leaf) => (leaf.kind === 'section' ? [] : leaf.attribute.id)),
  );
  const found: UncoveredValue[] = [];
  const listed = [...named].filter((id) => id !== PRICE && id !== NAME);
  const byAttribute = await listings.inspector.valueCounts(listed, unmatched, section);
  for (const [attributeId, counts] of byAttribute) {
    if (counts.size === 0) continue;
    const top = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).slice(0, limit);
    const spelled = await catalog.platform.db
      .select({ id: attributeValues.id, attribute: attributes.name, value: attributeValues.label })
      .from(attributeValues)
      .innerJoin(attributes, eq(attributes.id, attributeValues.attributeId))
      .where(
        and(
          isAnyOf(attributes.id, [attributeId]),
          isAnyOf(
            attributeValues.id,
            top.map(([id]) => id),
          ),
        ),
      )
      .orderBy(attributeValues.id);
    found.push(
      ...spelled.map(({ id, ...names }) => ({ ...names, productCount: counts.get(id) ?? 0 })),
    );
  }
  return found.sort((a, b) => b.productCount - a.productCount).slice(0, limit);
}
