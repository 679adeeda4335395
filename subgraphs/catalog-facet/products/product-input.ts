import { toMinor } from '#schema/money';
import { fold, isSlug } from '#schema/text';
import type { CatalogWrite } from '../store/catalog-write.js';
import { checkCount, cleanText, LIMITS, requiredText } from '../store/limits.js';
import { Refusal, within } from '../store/refusal.js';
import { cleanAttributes } from './clean-attributes.js';
import {
  cleanImage,
  cleanPrice,
  cleanStock,
  optionalText,
  type ProductEdit,
  type VariantEdit,
} from './product-edit.js';
import type { StoredAttribute } from './stored-product.js';

export type Nullable<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };
type AttributeInput = { name: string; values: readonly string[] };

export type VariantInput = Nullable<{
  id: string;
  productId: string;
  sku: string;
  barcode: string;
  price: string;
  compareAtPrice: string;
  stock: number;
  image: string;
  published: boolean;
  attributes: readonly AttributeInput[];
}>;

export type ProductInput = Nullable<{
  id: string;
  name: string;
  slug: string;
  description: string;
  published: boolean;
  seller: string;
  images: readonly string[];
  sectionIds: readonly string[];
  attributes: readonly AttributeInput[];
  variants: readonly VariantInput[];
}>;

// An import repairs what it can, because nobody is there to ask. An admin is, so these refuse.

export function checkedId(id: string | null | undefined): string | undefined {
  if (id === null || id === undefined) return undefined;
  if (id !== '' && cleanText(id, LIMITS.keyLength, 'id') === id) return id;
  const message = 'An id cannot be empty, hold control characters, or start or end with a space.';
  throw new Refusal('INVALID_ID', message, 'id');
}

export function checkedSlug(written: string | null | undefined): string | undefined {
  if (written === null || written === undefined) return undefined;
  const slug = cleanText(fold(written), LIMITS.slugLength, 'slug');
  if (isSlug(slug)) return slug;
  throw new Refusal('INVALID_SLUG', 'A slug holds only letters, digits and - _ . ~', 'slug');
}

function checkedImage(written: string, field: string): string {
  const address = cleanImage(written);
  if (address) return address;
  throw new Refusal('INVALID_IMAGE', 'An image needs an http(s) or a relative address.', field);
}

function checkedPrice(
  input: VariantInput,
  field: 'price' | 'compareAtPrice',
  currency: string,
): string | null | undefined {
  const price = cleanPrice(input[field], field);
  if (!price || toMinor(price, currency) !== null) return price;
  throw new Refusal('INVALID_PRICE', `${price} has more decimals than ${currency} has.`, field);
}

/** GraphQL gives every value as text, so `1.125` is stored as the number that it plainly is. */
function checkedAttributes(inputs: ProductInput['attributes']): StoredAttribute[] | undefined {
  if (inputs === undefined) return undefined;
  const typed = (text: string) =>
    String(Number(text)) === text && /\d$/.test(text) ? Number(text) : text;
  const given = inputs ?? [];
  return cleanAttributes(
    given.map(({ name }) => name),
    given.map(({ values }) => values.map(typed)),
  );
}

export function variantEdit(input: VariantInput, { structure }: CatalogWrite): VariantEdit {
  if ((input.stock ?? 0) < 0)
    throw new Refusal('INVALID_STOCK', 'Stock cannot be negative.', 'stock');
  return {
    id: checkedId(input.id),
    sku: optionalText(input.sku, LIMITS.keyLength, 'sku'),
    barcode: optionalText(input.barcode, LIMITS.keyLength, 'barcode'),
    price: checkedPrice(input, 'price', structure.currency),
    compareAtPrice: checkedPrice(input, 'compareAtPrice', structure.currency),
    stock: cleanStock(input.stock),
    image: input.image === '' ? null : input.image && checkedImage(input.image, 'image'),
    published: input.published ?? undefined,
    attributes: checkedAttributes(input.attributes),
  };
}

function variantEdits(inputs: readonly VariantInput[], write: CatalogWrite): VariantEdit[] {
  checkCount(inputs.length, LIMITS.variants, 'variants');
  const ids = new Set<string>();
  return inputs.map((input, at) =>
    within(['variants', String(at)], () => {
      if (input.id && ids.size === ids.add(input.id).size) {
        throw new Refusal('ID_TAKEN', `Two variants have the id ${input.id}.`, 'id');
      }
      return variantEdit(input, write);
    }),
  );
}

export function productEdit(input: ProductInput, write: CatalogWrite): ProductEdit {
  const distinct = (list: ProductInput['images']) =>
    list === undefined ? list : [...new Set(list)];
  const sectionIds = distinct(input.sectionIds);
  const unknown = sectionIds?.find((id) => !write.sections.get(id));
  if (unknown !== undefined) {
    throw new Refusal('NOT_FOUND', `No section has the id ${unknown}.`, 'sectionIds');
  }
  checkCount(sectionIds?.length ?? 0, LIMITS.sectionsOfProduct, 'sectionIds');
  checkCount(input.images?.length ?? 0, LIMITS.images, 'images');
  return {
    name:
      input.name === undefined ? undefined : requiredText(input.name, LIMITS.nameLength, 'name'),
    slug: checkedSlug(input.slug),
    description: optionalText(input.description, LIMITS.descriptionLength, 'description'),
    seller: optionalText(input.seller, LIMITS.sellerLength, 'seller'),
    published: input.published ?? undefined,
    images: distinct(input.images)?.map((image) => checkedImage(image, 'images')),
    sectionIds,
    attributes: checkedAttributes(input.attributes),
    variants: input.variants ? variantEdits(input.variants, write) : undefined,
  };
}
