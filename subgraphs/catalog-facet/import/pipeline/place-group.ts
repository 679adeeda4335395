import { fold } from '#schema/text';
import type { ProductDrafts } from '../../products/product-drafts.js';
import { scopedId } from '../../products/seller.js';
import type { StoredProduct } from '../../products/stored-product.js';
import { Refusal } from '../../store/refusal.js';
import { type CleanRecord, firstSku } from './clean-record.js';
import type { Source } from './read-source.js';
import type { RecordEditor } from './record-edits.js';
import { idBesideSku, type Target, type Targets } from './targets.js';
import type { Wanted } from './wanted.js';

export interface Surroundings {
  products: ProductDrafts;
  targets: Targets;
  editor: RecordEditor;
  source: Source;
  lastChance: boolean;
  /** Whether this import has already matched or made the product. */
  isClaimed(product: StoredProduct): boolean;
}

/** `whole` says that the product is now exactly what the group's records make of it. */
export type Placement = { product: StoredProduct; whole: boolean } | 'later' | 'nothing';

/** Decides which product a group means, by id and else by SKU, and applies its records. */
export function placeGroup(wanted: Wanted, around: Surroundings): Placement {
  const { id, bySku, full, partials } = wanted;
  const { products, editor, source } = around;
  if (full && id !== null && bySku) return placeBySku(id, full, around);
  let product = bySku || id === null ? null : products.get(id);
  if (full && id !== null) {
    product = editor.replace(id, full, product, product !== null && source.damage.affects(product));
  }
  if (!product) return placeUpdates(wanted, around);
  for (const record of partials) product = editor.update(product, record);
  return { product, whole: full !== undefined };
}

function sameName(targets: readonly Target[], { name = '' }: CleanRecord): Target[] {
  return targets.filter(
    ({ product }) => product.name === name || fold(product.name) === fold(name),
  );
}

function placeBySku(id: string, record: CleanRecord, around: Surroundings): Placement {
  const { targets, editor, lastChance, isClaimed } = around;
  const candidates = targets.bySku(record);
  let [target] = sameName(candidates, record);
  if (!target && candidates.length > 0) {
    // A later row may have both this SKU and the product's name, and has the better claim.
    if (!lastChance) return 'later';
    const sku = firstSku(record);
    const open = candidates.filter(
      ({ product }) => !isClaimed(product) || product.variants.some((it) => it.sku !== sku),
    );
    if (open.length === 1) [target] = open;
  }
  if (!target) return createFromSku(id, record, around);
  const { product, variant } = target;
  const ownIds = [id, idBesideSku(id, record)];
  if (!ownIds.includes(product.id) && product.variants.length > (record.variants?.length ?? 0)) {
    return { product: editor.updateVariant(product, variant, record), whole: false };
  }
  return {
    product: editor.replace(product.id, record, product, around.source.damage.affects(product)),
    whole: true,
  };
}

function createFromSku(wantedId: string, record: CleanRecord, around: Surroundings): Placement {
  const { products, targets, editor } = around;
  const id = products.get(wantedId) ? idBesideSku(wantedId, record) : wantedId;
  const product = editor.replace(id, record, products.get(id), false);
  targets.noteHolder(record, id);
  return { product, whole: !record.partial };
}

/** For partial records whose id, if they have one, is no product's. */
function placeUpdates(wanted: Wanted, around: Surroundings): Placement {
  const { id, bySku, partials } = wanted;
  const { editor, source, lastChance } = around;
  const [first = {}, ...rest] = partials;
  const target = findTarget(first, around);
  if (target) {
    let { product } = target;
    for (const record of partials) {
      const own = record === first ? target : findTarget(record, around);
      if (own?.product.id !== product.id) product = editor.update(product, record);
      else product = editor.updateVariant(product, own.variant, record);
    }
    return { product, whole: false };
  }
  if (!lastChance && source.hasFullRecords) return 'later';
  const sku = firstSku(first);
  const keys = [id, sku && scopedId(sku, first.seller)];
  if (keys.some((key) => key && source.addedKeys.get(key) !== 0)) return 'nothing';
  if (id === null) throw new Refusal('REQUIRED', 'The row has no id, SKU or name.');
  if (!first.name) {
    const named = bySku ? `the SKU ${sku}` : `the id ${id}${sku ? ` or the SKU ${sku}` : ''}`;
    throw new Refusal('NOT_FOUND', `No product has ${named}, and a new one needs a name.`);
  }
  if (bySku) return createFromSku(id, first, around);
  let product = editor.replace(id, first, null, false);
  for (const record of rest) product = editor.update(product, record);
  return { product, whole: false };
}

function findTarget(record: CleanRecord, { targets }: Surroundings): Target | undefined {
  const byId = targets.byVariantId(record);
  if (byId) return byId;
  const candidates = targets.bySku(record);
  if (candidates.length <= 1) return candidates[0];
  const named = sameName(candidates, record);
  if (named.length === 1) return named[0];
  const message = `Several variants have the SKU ${firstSku(record)}: give an id.`;
  throw new Refusal('AMBIGUOUS', message);
}
