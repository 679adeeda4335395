import { DEMO_FILTERS } from '#cli/demo/settings';
import { matches, type RuleSubject } from '#schema/rules/evaluate';
import { parseRule } from '#schema/rules/parse';
import { leavesOf, PRICE, type Rule } from '#schema/rules/tree';
import { fold, slugify, valueSlug } from '#schema/text';
import type { NativeProduct, NativeVariant } from '#subgraphs/catalog-facet/import/native-product';

/** By filter slug: the slugs of a checkbox filter's values, or a range filter's numbers. */
export type FilterFields = Record<string, (string | number)[]>;

/** A generated product as a search engine is best fed it: with every rule worked out beforehand. */
export interface PeerDocument {
  id: string;
  ordinal: number;
  name: string;
  description: string;
  /** Slug paths, ancestors included. */
  sections: string[];
  /** What any variant has. */
  filters: FilterFields;
  /** Only the filters on which variants can differ. */
  variants: { inStock: boolean; filters: FilterFields }[];
}

/** The generator's vocabulary is small, and without this most of the time goes on folding it. */
function remembering(convert: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => known.get(text) ?? known.set(text, convert(text)).get(text);
}
const [folded, sectionSlug, slugOfValue] = [fold, slugify, valueSlug].map(remembering);

const VARIANT_ATTRIBUTES = [PRICE, 'color', 'size'];

export const peerFilters = DEMO_FILTERS.map(({ slug, kind, attribute, values = [] }) => {
  const rules = values.map((value) => ({
    slug: value.slug,
    rule: parseRule(value.rule).rule as Rule,
  }));
  const reads = attribute
    ? [fold(attribute)]
    : rules.flatMap(({ rule }) =>
        leavesOf(rule).flatMap((leaf) => ('attribute' in leaf ? leaf.attribute.id : [])),
      );
  function valuesOf(subject: RuleSubject): (string | number)[] {
    if (!attribute)
      return rules.filter(({ rule }) => matches(rule, subject)).map((value) => value.slug);
    const own = subject.values(reads[0]);
    return own.map((value) =>
      kind === 'RANGE' ? Number(value.number) : slugOfValue(value.folded),
    );
  }
  const perVariant = reads.some((id) => VARIANT_ATTRIBUTES.includes(id));
  return { slug, isRange: kind === 'RANGE', perVariant, valuesOf };
});

export type PeerFilter = (typeof peerFilters)[number];

export function* toPeerDocuments(products: Iterable<NativeProduct>): Generator<PeerDocument> {
  let ordinal = 0;
  for (const product of products) yield toPeerDocument(product, ordinal++);
}

function toPeerDocument(product: NativeProduct, ordinal: number): PeerDocument {
  const { id = '', name = '', variants = [], sections = [] } = product;
  const paths = sections.flatMap((names) =>
    names.map((_, depth) =>
      names
        .slice(0, depth + 1)
        .map(sectionSlug)
        .join('/'),
    ),
  );
  const common = valuesById(product.attributes);
  function subject(variant?: NativeVariant): RuleSubject {
    const own = valuesById(variant && { ...variant.attributes, [PRICE]: Number(variant.price) });
    return { sectionPaths: paths, values: (id) => own.get(id) ?? common.get(id) ?? [] };
  }
  const filters = fieldsOf(subject(), false);
  const perVariant = variants.map((variant) => ({
    inStock: variant.stock !== 0,
    filters: fieldsOf(subject(variant), true),
  }));
  for (const [slug, values] of perVariant.flatMap((variant) => Object.entries(variant.filters))) {
    filters[slug] = [...new Set([...(filters[slug] ?? []), ...values])];
  }
  const description = product.description ?? '';
  return { id, ordinal, name, description, sections: paths, filters, variants: perVariant };
}

function fieldsOf(subject: RuleSubject, perVariant: boolean): FilterFields {
  const fields: FilterFields = {};
  for (const filter of peerFilters) {
    const values = filter.perVariant === perVariant ? filter.valuesOf(subject) : [];
    if (values.length > 0) fields[filter.slug] = values;
  }
  return fields;
}

function valuesById(attributes: NativeProduct['attributes'] = {}) {
  return new Map(
    Object.entries(attributes).map(([name, values]) => [
      folded(name),
      [values]
        .flat()
        .map((value) =>
          typeof value === 'number'
            ? { folded: String(value), number: value }
            : { folded: folded(String(value)), number: null },
        ),
    ]),
  );
}
