import type { ProposedFilter } from '#schema/events/catalog';
import { NAME, PRICE } from '#schema/rules/tree';
import { fold, slugify } from '#schema/text';
import { SELLER } from '../../attributes/attribute-model.js';
import { BRAND_ATTRIBUTES } from '../../attributes/brand.js';
import type { Section } from '../../sections/section-tree.js';
import { shortHash } from '../../store/short-hash.js';
import type { Structure } from '../../store/structure.js';
import type { AttributeUse, Survey } from './survey.js';

const MAX_OPTIONS = 50;
const MAX_OTHERS = 40;
/** Up to this many distinct values make a usable list, even if no two products share one. */
const SHORT_LIST = 20;
const MAX_LISTED_NUMBERS = 60;
const IDENTIFIER =
  /(?:^|[\s_-])(?:id|code|sku|gtin|mpn|ean|upc|isbn|url|link|date|код|артикул|штрихкод)(?:$|[\s_-])/;

type Kind = ProposedFilter['kind'];

function kindOf(id: string, use: AttributeUse): Kind | null {
  const distinct = use.distinct.size;
  // Shopify calls the option of a product that has none `Title`.
  if (use.isOption && id === 'title') return null;
  if (use.prose * 2 > use.values) return null;
  const numeric = use.numbers >= use.values * 0.7;
  const isUnique = distinct > SHORT_LIST && distinct > use.values * 0.8;
  // Shoppers tick a shoe size, however many there are.
  if (use.isOption && (distinct <= MAX_LISTED_NUMBERS || /size|размер/.test(id))) return 'CHECKBOX';
  if (IDENTIFIER.test(id) || distinct < 2) return null;
  if (numeric) return 'RANGE';
  if (use.isOption) return isUnique ? null : 'CHECKBOX';
  return distinct <= SHORT_LIST || distinct * 2 <= use.values ? 'CHECKBOX' : null;
}

/** The highest sections where half the products have it. Null is the whole catalog. */
function sectionsOf(use: AttributeUse, survey: Survey, roots: readonly Section[]): string[] | null {
  const applies = (section: Section) =>
    (use.productsBySection.get(section) ?? 0) * 2 >= (survey.productsBySection.get(section) ?? 0);
  const highest = (section: Section): string[] => {
    if (!use.productsBySection.has(section)) return [];
    return applies(section) ? [section.id] : section.children.flatMap(highest);
  };
  if (use.products * 2 >= survey.products && roots.every(applies)) return null;
  const ids = roots.flatMap(highest);
  return ids.length === 0 && use.products * 10 >= survey.products ? null : ids;
}

/** Price, brand, seller and variant options everywhere, then other attributes where they apply. */
export function chooseFilters(
  survey: Survey,
  { tree, attributes: model }: Structure,
  names: ReadonlyMap<string, string>,
): ProposedFilter[] {
  const filters: ProposedFilter[] = [];
  const propose = (attribute: string, kind: Kind, sectionIds: string[] | null) => {
    const written = names.get(attribute) ?? attribute;
    let slug = slugify(attribute);
    if (slug === '' || filters.some((filter) => filter.slug === slug)) {
      slug = `${slug || 'filter'}-${shortHash(attribute, 4)}`;
    }
    const name = written.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replaceAll('_', ' ');
    const unit = kind === 'RANGE' ? (model.units.get(attribute) ?? null) : null;
    filters.push({ slug, name, kind, attribute, unit, sectionIds });
  };
  if (survey.hasPrices) propose(PRICE, 'RANGE', null);
  const everywhere = [BRAND_ATTRIBUTES.find((id) => survey.uses.has(id)) ?? '', SELLER];
  for (const id of everywhere) if (survey.uses.has(id)) propose(id, 'CHECKBOX', null);

  const sources = model.aliases.flatMap((alias) => alias.sources.map(({ name }) => fold(name)));
  const taken = new Set([PRICE, NAME, ...everywhere, ...sources]);
  const candidates = [...survey.uses]
    .filter(([id]) => !taken.has(id))
    .sort(([, a], [, b]) => Number(b.isOption) - Number(a.isOption) || b.products - a.products);
  const room = { options: MAX_OPTIONS, others: MAX_OTHERS };
  for (const [id, use] of candidates) {
    const kind = kindOf(id, use);
    if (kind === null) continue;
    const sectionIds = use.isOption ? null : sectionsOf(use, survey, tree.roots);
    if (sectionIds?.length === 0) continue;
    if (room[use.isOption ? 'options' : 'others']-- > 0) propose(id, kind, sectionIds);
  }
  return filters;
}
