import { randomUUID } from 'node:crypto';
import type { Actor } from '#platform/identity/actor';
import { adminWrite, type Items } from '../store/admin-write.js';
import type { Catalog } from '../store/catalog.js';
import type { CatalogWrite } from '../store/catalog-write.js';
import { type Outcome, Refusal, within } from '../store/refusal.js';
import { applyEdit, type EditMode } from './apply-edit.js';
import { matchVariants } from './match-variants.js';
import {
  checkedId,
  checkedSlug,
  type ProductInput,
  productEdit,
  type VariantInput,
  variantEdit,
} from './product-input.js';
import { type ProductVariant, productVariant } from './product-loaders.js';
import { readVariantOwners } from './product-rows.js';
import type { StoredProduct } from './stored-product.js';

const WHOLE: EditMode = { attributes: 'replace', variants: 'replace' };
const ONE_VARIANT: EditMode = { attributes: 'replace', variants: 'merge' };

function existing({ products }: CatalogWrite, id: string, ...field: string[]): StoredProduct {
  const product = products.get(id);
  if (product) return product;
  throw new Refusal('NOT_FOUND', `No product has the id ${id}.`, ...field);
}

/** An id that an admin chose is refused when it is taken. One that was made up is made unique. */
function freeVariantIds(
  { products }: CatalogWrite,
  fieldOfChosen: (productId: string, variantId: string) => string[] | undefined,
): Promise<void> {
  return products.freeVariantIds(({ product, variant, ownerId }) => {
    const field = fieldOfChosen(product.id, variant.id);
    const message = `The variant id ${variant.id} belongs to product ${ownerId}.`;
    if (field) throw new Refusal('ID_TAKEN', message, ...field, 'id');
  });
}

export function saveProducts(
  catalog: Catalog,
  actor: Actor,
  items: Items<ProductInput>,
): Promise<Outcome<StoredProduct>> {
  const { list, fieldOf } = items;
  return adminWrite(catalog, actor, items, async (write) => {
    const ids = list.map(({ id }, at) => within(fieldOf(at), () => checkedId(id)) ?? randomUUID());
    await write.products.load(ids);
    for (const [at, id] of ids.entries()) {
      within(fieldOf(at), () => {
        const edit = productEdit(list[at] ?? {}, write);
        write.products.put(id, applyEdit(id, edit, write.products.get(id), WHOLE));
      });
    }
    await freeVariantIds(write, (productId, variantId) => {
      const at = ids.lastIndexOf(productId);
      const place = list[at]?.variants?.findIndex(({ id }) => id === variantId) ?? -1;
      return place < 0 ? undefined : [...fieldOf(at), 'variants', String(place)];
    });
    await write.products.settle();
    return ids.map((id, at) => {
      const product = existing(write, id);
      const slug = checkedSlug(list[at]?.slug) ?? product.slug;
      if (slug === product.slug) return product;
      throw new Refusal(
        'SLUG_TAKEN',
        `Another product has the slug ${slug}.`,
        ...fieldOf(at),
        'slug',
      );
    });
  });
}

export function deleteProducts(
  catalog: Catalog,
  actor: Actor,
  items: Items<string>,
): Promise<Outcome<string>> {
  return adminWrite(catalog, actor, items, async (write) => {
    await write.products.load(items.list);
    const ids = new Set(items.list.map((id, at) => existing(write, id, ...items.fieldOf(at)).id));
    for (const id of ids) write.products.put(id, null);
    return [...ids];
  });
}

async function loadOwners(
  write: CatalogWrite,
  variantIds: readonly string[],
): Promise<Map<string, string | null>> {
  const owners = await readVariantOwners(write.db, variantIds);
  await write.products.load([...owners.values()].filter((id) => id !== null));
  return owners;
}

/** Returns where the variant now stands: its id may still change, but not its place. */
function draftVariant(
  write: CatalogWrite,
  input: VariantInput,
  ownerId: string | null | undefined,
): { productId: string; place: number } {
  const productId = input.productId ?? ownerId;
  if (!productId) {
    const unknown = input.id ? `No variant has the id ${input.id}. ` : '';
    throw new Refusal('NOT_FOUND', `${unknown}A new variant needs a productId.`, 'productId');
  }
  const stored = existing(write, productId, 'productId');
  const edit = variantEdit(input, write);
  const [match] = matchVariants(stored, [edit], false);
  const product = applyEdit(productId, { variants: [edit] }, stored, ONE_VARIANT);
  write.products.put(productId, product);
  return { productId, place: match ? stored.variants.indexOf(match) : product.variants.length - 1 };
}

export function saveVariants(
  catalog: Catalog,
  actor: Actor,
  items: Items<VariantInput>,
): Promise<Outcome<ProductVariant>> {
  const { list, fieldOf } = items;
  return adminWrite(catalog, actor, items, async (write) => {
    const owners = await loadOwners(
      write,
      list.flatMap(({ id }) => id ?? []),
    );
    await write.products.load(list.flatMap(({ productId }) => productId ?? []));
    const places = list.map((input, at) =>
      within(fieldOf(at), () => draftVariant(write, input, owners.get(input.id ?? ''))),
    );
    await freeVariantIds(write, (_, variantId) => {
      const at = list.findLastIndex(({ id }) => id === variantId);
      return at < 0 ? undefined : fieldOf(at);
    });
    return places.flatMap(({ productId, place }) => {
      const product = existing(write, productId);
      const variant = product.variants[place];
      return variant ? [productVariant(product, variant)] : [];
    });
  });
}

export function deleteVariants(
  catalog: Catalog,
  actor: Actor,
  items: Items<string>,
): Promise<Outcome<string>> {
  return adminWrite(catalog, actor, items, async (write) => {
    const owners = await loadOwners(write, items.list);
    for (const [at, id] of items.list.entries()) {
      const field = items.fieldOf(at);
      const product = write.products.get(owners.get(id) ?? '');
      if (!product) throw new Refusal('NOT_FOUND', `No variant has the id ${id}.`, ...field);
      const variants = product.variants.filter((variant) => variant.id !== id);
      if (variants.length === 0) {
        const message = `${id} is the last variant of product ${product.id}. Delete the product instead.`;
        throw new Refusal('LAST_VARIANT', message, ...field);
      }
      write.products.put(product.id, { ...product, variants });
    }
    return [...new Set(items.list)];
  });
}
