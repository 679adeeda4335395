import { z } from 'zod';
import type { Database } from '#platform/database/database';
import type { Caller } from '#platform/subgraph';
import type { Guests } from '../carts/guests.js';
import { shortage } from '../orders/books.js';
import { type Claim, overLimit } from '../orders/claims.js';
import type { OrderLine } from '../orders/order.js';
import { detailsInput, linesInput } from '../orders/order-input.js';
import { readTallies } from '../orders/tally-book.js';
import { type Bill, type ShippingOption, shippingOptions } from '../pricing/bill.js';
import type { StockLevels } from '../stock/stock-levels.js';
import { checked, country, optionalText } from '../support/input.js';
import { Refusal } from '../support/refusal.js';
import { MAX_CODE_LENGTH } from '../terms/coupons.js';
import type { Reference } from '../terms/reference.js';
import { withBackorder } from './allocator.js';
import { claimsFor, draft } from './draft.js';
import type { StockCounters } from './stock-counters.js';

const quoteInput = z.object({
  lines: linesInput,
  couponCode: optionalText(MAX_CODE_LENGTH),
  country: country.nullish(),
  region: optionalText(100),
  shippingMethodId: detailsInput.shippingMethodId,
});

export interface Quote extends Bill<OrderLine> {
  shippingOptions: ShippingOption[];
}

export interface QuotingParts {
  db: Database;
  reference: Reference;
  guests: Guests;
  stockLevels: StockLevels;
  counters: StockCounters | null;
}

async function claimRefusal(db: Database, claims: Claim[] | Refusal): Promise<Refusal | null> {
  if (claims instanceof Refusal) return claims;
  const limited = claims.filter(({ limit }) => limit !== null);
  return overLimit(
    limited,
    await readTallies(
      db,
      limited.map(({ key }) => key),
    ),
  );
}

/** Reads what placing will read, so that the order which follows finds every cache warm. */
export async function quote(
  { db, reference, guests, stockLevels, counters }: QuotingParts,
  caller: Caller,
  rawInput: unknown,
): Promise<{ quote: Quote | null; userErrors: Refusal[] }> {
  const input = checked(quoteInput, rawInput);
  if (input instanceof Refusal) return { quote: null, userErrors: [input] };
  const drafted = await draft(reference, input, input, Date.now());
  if (drafted instanceof Refusal) return { quote: null, userErrors: [drafted] };
  const { bill } = drafted;
  const variantIds = bill.lines.map(({ variantId }) => variantId);
  const [stocks, limit, terms] = await Promise.all([
    Promise.all(variantIds.map((id) => stockLevels.get(id))),
    claimRefusal(db, claimsFor(drafted, guests.buyer(caller))),
    reference.terms(),
    counters?.warm(variantIds),
  ]);
  const lines = bill.lines.map((line, at) => withBackorder(line, stocks[at]));
  const refusals = [...lines.map((line, at) => shortage(line, stocks[at])), limit];
  return {
    quote: { ...bill, lines, shippingOptions: shippingOptions(terms, lines, input) },
    userErrors: refusals.filter((refusal) => refusal !== null),
  };
}
