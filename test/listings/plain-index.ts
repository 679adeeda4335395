import type { Random } from '#cli/demo/random';
import { matches } from '#schema/rules/evaluate';
import { parseRule } from '#schema/rules/parse';
import { ChunkBuilder } from '#subgraphs/catalog-facet/indexing/build-chunk';
import { ruleSets } from '#subgraphs/catalog-facet/indexing/rule-sets';

export const SECTIONS = ['1', '2', '3', '4', '5'];
export const RULES = [
  'color in ("c1", "c2") and price < 40',
  'not tag = "t3"',
  'has width or name contains "b"',
  'width between 10 and 90',
  'color = "none"',
].map((rule, number) => ({ key: `r${number}`, rule, sections: [] }));

const parsed = new Map(RULES.map(({ key, rule }) => [key, parseRule(rule).rule]));
const text = (folded: string) => ({ folded, number: null });
const number = (value: number) => ({ folded: String(value), number: value });

/** Lists, missing values, few and many distinct values, and more variants than a word has bits. */
export function randomProduct(random: Random, ordinal: number) {
  const some = (prefix: string, distinct: number, most: number) => [
    ...new Set(
      Array.from(
        { length: random.between(0, most) },
        () => `${prefix}${random.between(0, distinct)}`,
      ),
    ),
  ];
  const widths = () => some('', 120, 2).map(Number).map(number);
  const widthVaries = random.chance(0.1);
  const name = random.pick(['a', 'b', 'lamp one', 'lamp only', 'яблоко', 'ящик']);
  return {
    id: `p${ordinal}`,
    ordinal,
    version: 1,
    shelf: random.between(0, 4),
    name,
    text: { name, description: '', labels: [], codes: [] },
    sectionIds: random.several(SECTIONS, 2),
    attributes: new Map([
      ['tag', some('t', 40, 3).map(text)],
      ['brand', some('b', 300, 1).map(text)],
      ...(widthVaries ? [] : [['width', widths()]]),
    ]),
    variants: Array.from({ length: random.pick([1, 1, 2, 3, 5, 70]) }, (_, place) => ({
      id: `p${ordinal}-${place}`,
      ordinal: ordinal * 100 + place,
      price: random.chance(0.1) ? null : random.between(1, 200) / 2,
      inStock: random.chance(0.7),
      attributes: new Map([
        ['color', some('c', 6, 1).map(text)],
        ...(widthVaries ? [['width', widths()]] : []),
      ]),
    })),
  };
}

function withListedValues(holder) {
  const attributes = [...holder.attributes].flatMap(([attributeId, values]) =>
    values.map((value) => ({ attributeId, ...value })),
  );
  return { ...holder, attributes };
}

export function chunkOfProducts(products, rules = RULES) {
  const builder = new ChunkBuilder();
  for (const product of products) {
    builder.add({ ...withListedValues(product), variants: product.variants.map(withListedValues) });
  }
  const soldOut = products.flatMap(({ variants }) => variants).filter(({ inStock }) => !inStock);
  const chunk = builder.build(new Set(soldOut.map(({ id }) => id)));
  return { ...chunk, ...ruleSets(chunk, [{ id: 'ruled', values: rules }]) };
}

function valuesOf(product, variant, attribute: string) {
  if (attribute === 'price') return variant.price === null ? [] : [number(variant.price)];
  if (attribute === 'name') return [text(product.name)];
  return variant.attributes.get(attribute) ?? product.attributes.get(attribute) ?? [];
}

/** A variant's keys under a checkbox filter, or its numbers under a range. */
export function held(product, variant, source) {
  const values = (attribute: string) => valuesOf(product, variant, attribute);
  if (source.kind === 'rules') {
    return source.keys.filter((key) => matches(parsed.get(key), { values, sectionPaths: [] }));
  }
  return values(source.attribute).map((value) =>
    source.kind === 'range' ? value.number : value.folded,
  );
}

/** Each matching product with its matching variants, found by looking at every one. */
export function matching(products, { sectionIds, selections, inStock }, except = null) {
  const passes = (product, variant, { source, keys, min, max }) =>
    source === except ||
    held(product, variant, source).some((it) =>
      keys ? keys.includes(it) : it >= min && it <= max,
    );
  return products
    .filter((product) => !sectionIds || product.sectionIds.some((id) => sectionIds.includes(id)))
    .map((product) => ({
      product,
      variants: product.variants.filter(
        (variant) =>
          (variant.inStock || !inStock) && selections.every((one) => passes(product, variant, one)),
      ),
    }))
    .filter(({ variants }) => variants.length > 0);
}
