import { Refusal } from '../../store/refusal.js';
import type { NativeProduct } from '../native-product.js';
import { RowProblem } from '../readers/draft.js';
import { isPartial, parseNative } from '../readers/json/native.js';
import { type CleanRecord, cleanRecord, sellerOf } from './clean-record.js';

export interface RejectedRow {
  reason: string;
  sku: string | null | undefined;
}

/** Takes the import's seller. */
export function readJsonRow(json: string, seller: string | undefined): CleanRecord | RejectedRow {
  let product: NativeProduct | undefined;
  try {
    product = parseNative(json);
    return cleanRecord(product, isPartial(product), sellerOf(product, seller));
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof RowProblem)) throw error;
    return { reason: error.message, sku: product?.variants?.[0]?.sku };
  }
}
