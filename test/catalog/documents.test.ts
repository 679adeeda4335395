import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentOf, parseProduct } from '#subgraphs/catalog-facet/products/document';

const AWKWARD = [
  '=',
  '=null',
  '\t',
  '\n',
  '"',
  '\\',
  '{',
  ',',
  '\0',
  '\x1f',
  '\ud800',
  '😀',
  'é',
  'a',
];
const text = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 20 });
const optional = (value) => fc.option(value, { nil: undefined });
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((it) => it || 0);
const attributes = fc.array(
  fc.tuple(text, fc.array(fc.oneof(text, number, fc.boolean()), { minLength: 1, maxLength: 3 })),
  { maxLength: 3 },
);
const variant = fc.record({
  id: text,
  ordinal: fc.nat(),
  sku: optional(text),
  barcode: optional(text),
  price: optional(text),
  compareAtPrice: optional(text),
  stock: optional(fc.nat()),
  image: optional(text),
  unpublished: optional(fc.constant(true)),
  attributes,
});
const product = fc.record({
  id: text,
  ordinal: fc.nat(),
  slug: text,
  name: text,
  description: optional(text),
  descriptionHtml: optional(text),
  seller: optional(text),
  unpublished: optional(fc.constant(true)),
  createdAtMs: fc.maxSafeNat(),
  images: fc.array(text, { maxLength: 2 }),
  sectionIds: fc.array(text, { maxLength: 2 }),
  attributes,
  variants: fc.array(variant, { minLength: 1, maxLength: 3 }),
});

test('any product reads back as it was, from text that PostgreSQL can store', () => {
  fc.assert(
    fc.property(product, (stored) => {
      const document = documentOf(stored);
      expect(document.replaceAll('\t', '')).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      expect(parseProduct(document)).toEqual(stored);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('the stored order of fields holds', () => {
  const fields = [
    ...['2', 'p1', '4', 'halo', 'Halo', '="Two\\nlines"', '<p>Two</p>', 'Aster', '=true', '1700'],
    ...['1', '/a.png', '1', '9', '1', '"Width",40,"2 m"', '1'],
    ...['v1', '8', 'SKU', '4006', '9.5', '12', '0', '/b.png', '', '1', '"Lit",true'],
  ];
  const stored = {
    ...{ id: 'p1', ordinal: 4, slug: 'halo', name: 'Halo', description: 'Two\nlines' },
    ...{ descriptionHtml: '<p>Two</p>', seller: 'Aster', unpublished: true, createdAtMs: 1700 },
    ...{ images: ['/a.png'], sectionIds: ['9'], attributes: [['Width', [40, '2 m']]] },
    variants: [
      {
        ...{ id: 'v1', ordinal: 8, sku: 'SKU', barcode: '4006', price: '9.5' },
        ...{ compareAtPrice: '12', stock: 0, image: '/b.png', attributes: [['Lit', [true]]] },
      },
    ],
  };
  expect(parseProduct(fields.join('\t'))).toEqual(stored);
  expect(documentOf(stored).split('\t')).toEqual(fields);
  expect(() => parseProduct(fields.slice(0, -1).join('\t'))).toThrow('cut short');
  expect(() => parseProduct(fields.with(0, '3').join('\t'))).toThrow('later release');
});
