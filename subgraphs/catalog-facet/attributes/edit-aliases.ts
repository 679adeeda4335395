import { isAnyOf } from '#platform/database/bulk';
import type { Actor } from '#platform/identity/actor';
import { NAME, PRICE } from '#schema/rules/tree';
import { fold } from '#schema/text';
import { attributeValues } from '../storage/catalog-tables.js';
import { adminWrite, one } from '../store/admin-write.js';
import type { Catalog } from '../store/catalog.js';
import type { CatalogWrite } from '../store/catalog-write.js';
import { checkCount, LIMITS, requiredText } from '../store/limits.js';
import { type Outcome, Refusal, within } from '../store/refusal.js';
import { type AttributeAlias, AttributeModel } from './attribute-model.js';
import { Tally } from './tally.js';
import { findUnit, unitInName } from './units.js';

export interface AliasInput {
  attribute: string;
  unit?: string | null;
  sources?: readonly { name: string; unit?: string | null }[];
}

const sourceIds = (alias: AttributeAlias | undefined) =>
  alias?.sources.map((it) => fold(it.name)) ?? [];

function checkedUnit(spelling: string | null | undefined): string | null {
  if (!spelling) return null;
  const unit = findUnit(spelling);
  if (unit) return unit.symbol;
  const message = `"${spelling.slice(0, 40)}" is not a known unit. Try one such as mm, kg, l, GB or W.`;
  throw new Refusal('UNKNOWN_UNIT', message, 'unit');
}

function checkedAlias(input: AliasInput, others: readonly AttributeAlias[]): AttributeAlias {
  checkCount(others.length + 1, LIMITS.aliases, 'aliases');
  checkCount(input.sources?.length ?? 0, LIMITS.aliasSources, 'sources');
  const attribute = requiredText(input.attribute, LIMITS.labelLength, 'attribute');
  const id = requiredText(fold(attribute), LIMITS.labelLength, 'attribute');
  const sourcesInUse = new Set(others.flatMap(sourceIds));
  if (id === PRICE || id === NAME || sourcesInUse.has(id)) {
    const message = `${attribute} is built in, or feeds another attribute, so it cannot be fed.`;
    throw new Refusal('ALIAS_CONFLICT', message, 'attribute');
  }
  const unit = checkedUnit(input.unit);
  let dimension = (findUnit(unit) ?? unitInName(attribute))?.dimension;
  const fed = others.filter(({ sources }) => sources.length > 0).map((it) => fold(it.attribute));
  const taken = new Set([id, ...sourcesInUse, ...fed]);
  const sources = (input.sources ?? []).map((source, at) =>
    within(['sources', String(at)], () => {
      const name = requiredText(source.name, LIMITS.labelLength, 'name');
      if (taken.size === taken.add(fold(name)).size) {
        throw new Refusal('ALIAS_CONFLICT', `${name} is part of an alias already.`, 'name');
      }
      const own = checkedUnit(source.unit);
      const given = findUnit(own) ?? unitInName(name);
      dimension ??= given?.dimension;
      if (given && given.dimension !== dimension) {
        const message = `${name} is in ${given.symbol}, which is no unit of ${dimension}.`;
        throw new Refusal('UNIT_MISMATCH', message, 'unit');
      }
      return { name, unit: own };
    }),
  );
  return { attribute, unit, sources };
}

/** Counts the sources' values again from their stored spellings, so no product has to be read. */
async function replaceAlias(
  write: CatalogWrite,
  id: string,
  alias: AttributeAlias | undefined,
): Promise<void> {
  const before = write.attributes;
  const old = before.aliases.find(({ attribute }) => fold(attribute) === id);
  const aliases = [...before.aliases.filter((it) => it !== old), ...(alias ? [alias] : [])];
  write.attributes = new AttributeModel(aliases, before.units);
  const rows = await write.db
    .select({ spellings: attributeValues.spellings })
    .from(attributeValues)
    .where(isAnyOf(attributeValues.attributeId, [...sourceIds(old), ...sourceIds(alias)]));
  const tally = new Tally();
  for (const { spellings } of rows) {
    for (const [name, value, , uses] of spellings) tally.add([name, [value]], uses);
  }
  write.vocabulary.add(tally, before, -1);
  write.vocabulary.add(tally, write.attributes);
  write.vocabulary.touch(id);
}

export function saveAlias(
  catalog: Catalog,
  actor: Actor,
  input: AliasInput,
): Promise<Outcome<AttributeAlias>> {
  return adminWrite(catalog, actor, one('input', input), async (write) => {
    const id = fold(input.attribute);
    const others = write.attributes.aliases.filter(({ attribute }) => fold(attribute) !== id);
    const alias = within(['input'], () => checkedAlias(input, others));
    await replaceAlias(write, fold(alias.attribute), alias);
    return [alias];
  });
}

export function deleteAlias(
  catalog: Catalog,
  actor: Actor,
  name: string,
): Promise<Outcome<string>> {
  return adminWrite(catalog, actor, one('attribute', name), async (write) => {
    const alias = write.attributes.aliases.find(({ attribute }) => fold(attribute) === fold(name));
    if (!alias) throw new Refusal('NOT_FOUND', `${name} has no alias.`, 'attribute');
    await replaceAlias(write, fold(name), undefined);
    return [alias.attribute];
  });
}
