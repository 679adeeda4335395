import { expect } from 'vitest';
import { applyMigrations } from '#platform/database/migrations';
import { SYSTEM } from '#platform/identity/actor';
import * as topics from '#schema/events/catalog';
import { variantsOf } from '#schema/events/variants';
import { importCatalog } from '#subgraphs/catalog-facet/import/pipeline/import-catalog';
import * as jobs from '#subgraphs/catalog-facet/indexing/jobs';
import { allProducts } from '#subgraphs/catalog-facet/products/product-rows';
import { isPublished, variantName } from '#subgraphs/catalog-facet/products/stored-product';
import { Catalog } from '#subgraphs/catalog-facet/store/catalog';
import { openTestPlatform } from '../support/platform.js';

const EMPTY_THE_SHOP = `
  delete from catalog_facet.products; delete from catalog_facet.variants;
  delete from catalog_facet.sections; delete from catalog_facet.attributes;
  delete from catalog_facet.attribute_values;
  update catalog_facet.state set version = version + 1, structure_version = version + 1,
    next_product_ordinal = 0, next_variant_ordinal = 0, next_section_id = 1,
    currency = null, aliases = '[]'`;

export const partial = (product) => ({ kind: 'product', partial: true, product });

export function toRecords(rows) {
  return rows.map((row, at) => ({
    line: at + 1,
    ...(row.kind ? row : { kind: 'product', product: row }),
  }));
}

/** What a consumer holds after taking these states in any order. */
function copyOf(states, keyOf = ({ id }) => id) {
  const latest = new Map(
    states.toSorted((a, b) => a.version - b.version).map((it) => [keyOf(it), it.state]),
  );
  return Object.fromEntries([...latest].filter(([, state]) => state !== null));
}

function expectedCopies(products, { tree, attributes }) {
  const variants = {};
  const labels = {};
  for (const product of products) {
    const levels = isPublished(product) ? [attributes.ofProduct(product)] : [];
    for (const variant of product.variants) {
      const published = !product.unpublished && !variant.unpublished;
      if (published) levels.push(attributes.read(variant.attributes));
      expect(variants).not.toHaveProperty([variant.id]);
      variants[variant.id] = {
        name: variantName(product, variant),
        sku: variant.sku ?? null,
        price: variant.price ?? null,
        published,
        importedStock: variant.stock ?? null,
      };
    }
    for (const value of levels.flatMap((level) => [...level.values()].flat())) {
      if (value.folded.length <= 200) labels[`${value.attributeId}=${value.folded}`] = true;
    }
  }
  const sections = Object.fromEntries(
    tree.all.map(({ id, parentId, path }) => [id, { parentId, path }]),
  );
  return { variants, sections, values: Object.keys(labels).sort() };
}

/** The catalog alone, in this process. The test stands in for everyone who consumes its events. */
export async function openStore() {
  const platform = await openTestPlatform();
  const catalog = new Catalog(platform);
  const heard = {};
  for (const [name, topic] of Object.entries({ ...topics, ...jobs })) {
    heard[name] = [];
    for (const consumer of topic.consumers ?? []) {
      platform.events.subscribe(topic, consumer, async (batch) => void heard[name].push(...batch));
    }
  }
  const migrations = new URL('../../subgraphs/catalog-facet/storage/migrations', import.meta.url);
  await applyMigrations(platform.db, [{ name: 'catalog-facet', migrations }]);
  await catalog.start();
  await platform.events.start(true);

  async function products() {
    const all = [];
    for await (const page of allProducts(platform.db)) all.push(...page);
    return all;
  }
  const copies = () => ({
    variants: copyOf(heard.variantsChanged.flatMap(variantsOf)),
    sections: copyOf(heard.sectionsChanged.flatMap((event) => event.sections)),
    attributes: copyOf(heard.attributesChanged.flatMap((event) => event.attributes)),
    values: copyOf(
      heard.attributesChanged.flatMap((event) => event.values),
      ({ attributeId, id }) => `${attributeId}=${id}`,
    ),
  });
  const forget = () => {
    for (const events of Object.values(heard)) events.length = 0;
  };
  const read = (batches, options = {}) => importCatalog(catalog, SYSTEM, batches, options);

  return {
    ...{ platform, catalog, heard, products, copies, forget, read },
    run: (rows, options = {}) => read([toRecords(rows)], options),
    product: async (id) => (await products()).find((product) => product.id === id),
    ids: async () => (await products()).map(({ id }) => id),
    version: async () =>
      (await platform.db.execute('select version from catalog_facet.state')).rows[0].version,
    /** The events, replayed, must give the other subgraphs exactly what is stored. */
    async expectCopiesInStep() {
      await platform.events.settled();
      const { variants, sections, values } = copies();
      const expected = expectedCopies(await products(), await catalog.structure.fresh());
      expect({ variants, sections, values: Object.keys(values).sort() }).toEqual(expected);
    },
    async empty() {
      await platform.events.settled();
      await platform.db.execute(EMPTY_THE_SHOP);
      await Promise.all([catalog.cache.clear(), catalog.structure.fresh()]);
      forget();
    },
    async close() {
      catalog.stop();
      await platform.close();
    },
  };
}
