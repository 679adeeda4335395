import { slugify } from '#schema/text';
import { foldName } from '../attributes/fold-name.js';
import { checkCount, LIMITS } from '../store/limits.js';
import { Refusal } from '../store/refusal.js';
import { shortHash } from '../store/short-hash.js';
import { safeDescription } from './description.js';
import { matchVariants, optionsKey } from './match-variants.js';
import type { ProductEdit, VariantEdit } from './product-edit.js';
import type { StoredAttribute, StoredProduct, StoredVariant } from './stored-product.js';

/** The ordinal of what has not been stored yet. */
export const NEW = -1;

const MADE_SLUG_LENGTH = 80;

/** Whether a list in an edit takes the stored one's place, or only touches what it names. */
export interface EditMode {
  attributes: 'replace' | 'merge';
  variants: 'replace' | 'merge';
}

function edited<Value>(edit: Value | null | undefined, stored?: Value): Value | undefined {
  return edit === undefined ? stored : (edit ?? undefined);
}

function unpublished(published: boolean | undefined, stored?: true): true | undefined {
  return published === undefined ? stored : !published || undefined;
}

const hasValues = (attribute: StoredAttribute): boolean => attribute[1].length > 0;

function editedAttributes(
  edit: StoredAttribute[] | undefined,
  stored: StoredAttribute[] | undefined,
  mode: EditMode,
): StoredAttribute[] {
  if (!edit) return stored ?? [];
  if (mode.attributes === 'replace' || !stored)
    return edit.every(hasValues) ? edit : edit.filter(hasValues);
  const byId = new Map([...stored, ...edit].map((it) => [foldName(it[0]), it]));
  checkCount(byId.size, LIMITS.attributes, 'attributes');
  return [...byId.values()].filter(hasValues);
}

function editedVariant(
  id: string,
  edit: VariantEdit,
  stored: StoredVariant | undefined,
  mode: EditMode,
): StoredVariant {
  return {
    id,
    ordinal: stored?.ordinal ?? NEW,
    sku: edited(edit.sku, stored?.sku),
    barcode: edited(edit.barcode, stored?.barcode),
    price: edited(edit.price, stored?.price),
    compareAtPrice: edited(edit.compareAtPrice, stored?.compareAtPrice),
    stock: edited(edit.stock, stored?.stock),
    image: edited(edit.image, stored?.image),
    unpublished: unpublished(edit.published, stored?.unpublished),
    attributes: editedAttributes(edit.attributes, stored?.attributes, mode),
  };
}

/** A product that came with no variants gets one, which gives way to the first real ones. */
function hasOnlyPlaceholder({ id, variants }: StoredProduct): boolean {
  return variants.every(
    (variant) =>
      variant.id === id &&
      (variant.sku ?? variant.barcode ?? variant.price ?? variant.stock) === undefined &&
      variant.attributes.length === 0,
  );
}

/** Made from what the variant is, so that a different one never inherits its stock or orders. */
function newVariantId(productId: string, edit: VariantEdit, taken: Set<string>): string {
  const stem = `${productId}-${shortHash(`${edit.sku ?? ''}\u0004${optionsKey(edit)}`, 8)}`;
  let id = stem;
  for (let repeat = 2; taken.has(id); repeat++) id = `${stem}-${repeat}`;
  taken.add(id);
  return id;
}

function editedVariants(
  productId: string,
  edits: readonly VariantEdit[],
  stored: StoredProduct | null,
  mode: EditMode,
): StoredVariant[] {
  if (edits.length === 0)
    return stored?.variants ?? [editedVariant(productId, {}, undefined, mode)];
  const isEmpty = !stored || hasOnlyPlaceholder(stored);
  const whole = isEmpty || mode.variants === 'replace';
  const matches = stored ? matchVariants(stored, edits, whole) : [];
  let taken: Set<string> | undefined;
  const variants = edits.map((edit, at) => {
    let id = matches[at]?.id ?? edit.id ?? (isEmpty && edits.length === 1 ? productId : null);
    if (id === null) {
      taken ??= new Set([...(stored?.variants ?? []), ...edits].map((it) => it.id ?? ''));
      id = newVariantId(productId, edit, taken);
    }
    return editedVariant(id, edit, matches[at], mode);
  });
  if (whole || !stored) return variants;
  return [...new Map([...stored.variants, ...variants].map((it) => [it.id, it])).values()];
}

export function madeSlug(name: string, fallback: string): string {
  const slug = slugify(name);
  if (slug.length <= MADE_SLUG_LENGTH) return slug || fallback;
  return slugify([...slug].slice(0, MADE_SLUG_LENGTH).join(''));
}

export function applyEdit(
  id: string,
  edit: ProductEdit,
  stored: StoredProduct | null,
  mode: EditMode,
): StoredProduct {
  const name = edit.name ?? stored?.name;
  if (!name) throw new Refusal('REQUIRED', 'A new product needs a name.', 'name');
  const variants = editedVariants(id, edit.variants ?? [], stored, mode);
  checkCount(variants.length, LIMITS.variants, 'variants');
  const text = edit.description === undefined ? stored : safeDescription(edit.description);
  return {
    id,
    ordinal: stored?.ordinal ?? NEW,
    slug: edit.slug ?? stored?.slug ?? madeSlug(name, 'product'),
    name,
    description: text?.description,
    descriptionHtml: text?.descriptionHtml,
    seller: edited(edit.seller, stored?.seller),
    unpublished: unpublished(edit.published, stored?.unpublished),
    createdAtMs: stored?.createdAtMs ?? Date.now(),
    images: edit.images ?? stored?.images ?? [],
    sectionIds: edit.sectionIds ?? stored?.sectionIds ?? [],
    attributes: editedAttributes(edit.attributes, stored?.attributes, mode),
    variants,
  };
}
