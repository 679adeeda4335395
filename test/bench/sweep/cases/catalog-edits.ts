import { randomUUID } from 'node:crypto';
import { WIDE } from '../catalog.js';
import { ADMIN, type Call, ERRORS, operations, times, withId, withInput } from '../operation.js';

const BULK = 100;

const newVariant = (at: number, more = {}) => ({
  sku: randomUUID(),
  price: `${20 + at}.90`,
  stock: 5,
  attributes: [{ name: 'Length', values: [`${50 + at}`] }],
  ...more,
});
const newProduct = (variants = 3) => ({
  name: `Halo lamp ${randomUUID()}`,
  attributes: [
    { name: 'Brand', values: ['Aster'] },
    { name: 'Height', values: ['40'] },
  ],
  variants: times(variants, newVariant),
});

/** The single and bulk saves and deletes of one kind of thing. */
function edits(kind: string, make: (at: number) => object) {
  const type = `${kind[0].toUpperCase()}${kind.slice(1)}SaveInput`;
  const saveMany = `mutation ($inputs: [${type}!]!) {
    ${kind}sSave(inputs: $inputs) { saved: ${kind}s { id } ${ERRORS} } }`;
  async function made({ ask }: Call, count: number) {
    const { saved } = await ask(saveMany, { inputs: times(count, make) });
    return saved.map(({ id }) => id);
  }
  return [
    { query: withInput(`${kind}Save`, `${kind} { id name }`), given: () => ({ input: make(0) }) },
    {
      shape: `${BULK} at once`,
      query: saveMany,
      given: () => ({ inputs: times(BULK, make) }),
      check: ({ saved }) => saved.length === BULK,
    },
    {
      query: withId(`${kind}Delete`, 'deletedIds'),
      given: async (call) => ({ id: (await made(call, 1))[0] }),
      check: ({ deletedIds }) => deletedIds.length === 1,
    },
    {
      shape: `${BULK} at once`,
      query: `mutation ($ids: [ID!]!) { ${kind}sDelete(ids: $ids) { deletedIds ${ERRORS} } }`,
      given: async (call) => ({ ids: await made(call, BULK) }),
      check: ({ deletedIds }) => deletedIds.length === BULK,
    },
  ];
}

const ALIAS_SAVE = `mutation { attributeAliasSave(input: {
  attribute: "Depth", unit: "cm", sources: [{ name: "Depth, mm", unit: "mm" }] }) { ${ERRORS} } }`;
const ALIAS_DELETE = `mutation { attributeAliasDelete(attribute: "Depth") { ${ERRORS} } }`;
const PINS_SET = `mutation ($productIds: [ID!]!) {
  sectionPinsSet(productIds: $productIds) { ${ERRORS} } }`;
const PINS = { productIds: times(10, (at) => `p${500 + at}`) };
const SYNONYMS_SAVE = `mutation ($phrases: [String!]!) {
  synonymGroupSave(phrases: $phrases) { group { id } ${ERRORS} } }`;
const synonyms = () => ({ phrases: ['sofa', 'couch', randomUUID().slice(0, 8)] });

export const catalogEdits = [
  ...operations({ on: ADMIN, settles: true }, [
    ...edits('product', () => newProduct()),
    {
      shape: `${WIDE.variants} variants`,
      query: withInput('productSave', 'product { variants { id } }'),
      given: () => ({ input: newProduct(WIDE.variants) }),
      check: ({ product }) => product.variants.length === WIDE.variants,
    },
    ...edits('variant', (at) => newVariant(at, { productId: `p${1501 + at}` })),
    {
      shape: `a price among ${WIDE.variants} variants`,
      query: withInput('variantSave', 'variant { price { amount } }'),
      given: ({ turn }) => ({ input: { id: `p${WIDE.firstNumber}-1`, price: `${70 + turn}` } }),
      check: ({ variant }, { turn }) => Number(variant.price.amount) === 70 + turn,
    },
    {
      shape: 'renaming a department',
      query: withInput('sectionSave', 'section { name }'),
      given: async ({ ask, turn }) => {
        const { id } = await ask('{ section(path: "lighting") { id } }');
        return { input: { id, slug: 'lighting', name: `Lights ${turn}` } };
      },
      undo: async ({ ask }) => {
        const { id } = await ask('{ section(path: "lighting") { id } }');
        await ask(withInput('sectionSave'), { input: { id, slug: 'lighting', name: 'Lighting' } });
      },
    },
    { query: PINS_SET, given: () => PINS },
    { query: SYNONYMS_SAVE, given: synonyms },
    {
      query: withId('synonymGroupDelete'),
      given: async ({ ask }) => (await ask(SYNONYMS_SAVE, synonyms())).group,
    },
  ]),
  ...operations({ on: ADMIN }, [
    {
      query: '{ attributeAliases { attribute unit sources { name unit } } }',
      check: (aliases) => aliases.length === 0,
    },
    {
      query: '{ pinnedProducts { id name } }',
      given: ({ ask }) => ask(PINS_SET, PINS),
      check: (pinned) => pinned.length === PINS.productIds.length,
    },
    {
      query: '{ synonymGroups { id phrases } }',
      given: ({ ask }) => ask(SYNONYMS_SAVE, synonyms()),
    },
  ]),
];

/** Once a section has been deleted, an import cannot skip an unchanged product by its hash. */
export const sectionEdits = operations(
  { on: ADMIN, settles: true },
  edits('section', () => ({ name: `Shelf ${randomUUID()}` })),
);

/** Each of these reindexes the whole catalog. */
export const aliasEdits = operations({ on: ADMIN, settles: true, once: true }, [
  { query: ALIAS_SAVE },
  {
    query: ALIAS_DELETE,
    async given({ ask }) {
      const aliases = await ask('{ attributeAliases { attribute } }');
      if (aliases.length === 0) await ask(ALIAS_SAVE);
    },
  },
]);
