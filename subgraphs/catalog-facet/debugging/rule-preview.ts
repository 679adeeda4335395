import { gt } from 'drizzle-orm';
import { ClientError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { checkRule, type Vocabulary } from '#schema/rules/check';
import { parseRule } from '#schema/rules/parse';
import type { RuleProblem } from '#schema/rules/problem';
import { sectionAt } from '../browse/section-ids.js';
import { ProductSet } from '../indexing/product-set.js';
import type { Services } from '../services.js';
import { attributes } from '../storage/catalog-tables.js';
import type { Catalog } from '../store/catalog.js';

export interface PreviewRequest {
  rule: string;
  section?: string | null;
  filter?: string | null;
  value?: string | null;
}

export interface RulePreview {
  matching: ProductSet;
  problems: RuleProblem[];
  joining: ProductSet | null;
  leaving: ProductSet | null;
}

async function readVocabulary({ platform, structure }: Catalog): Promise<Vocabulary> {
  const { id, name, uses } = attributes;
  const inUse = await platform.db.select({ id, name }).from(attributes).where(gt(uses, 0));
  const { tree } = await structure.fresh();
  return {
    attributes: new Map(inUse.map((attribute) => [attribute.id, attribute])),
    sectionPaths: new Set(tree.all.map((section) => section.path)),
  };
}

export async function previewRule(
  { catalog, listings }: Services,
  actor: Actor,
  request: PreviewRequest,
): Promise<RulePreview> {
  requirePermission(actor, 'filters');
  if (Boolean(request.filter) !== Boolean(request.value)) {
    throw new ClientError('BAD_USER_INPUT', '`filter` and `value` go together.');
  }
  const { rule, problems } = checkRule(request.rule, await readVocabulary(catalog));
  const section = sectionAt(catalog.structure.current.tree, request.section);
  const matching = rule ? await listings.inspector.match(rule, section) : new ProductSet();
  if (!rule || !request.filter) return { matching, problems, joining: null, leaving: null };

  const values = listings.settings.findFilter(request.filter)?.state.values;
  const savedValue = values?.find(({ slug }) => slug === request.value);
  const savedRule = savedValue && parseRule(savedValue.rule).rule;
  const saved = savedRule ? await listings.inspector.match(savedRule, section) : new ProductSet();
  return { matching, problems, joining: matching.without(saved), leaving: saved.without(matching) };
}
