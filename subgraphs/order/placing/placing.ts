import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Caller } from '#platform/subgraph';
import { toMinor } from '#schema/money';
import { fold } from '#schema/text';
import type { Guests } from '../carts/guests.js';
import type { Order } from '../orders/order.js';
import { detailsInput, idempotencyKey, linesInput } from '../orders/order-input.js';
import type { OrderReader } from '../orders/order-reader.js';
import { showAmount } from '../pricing/amounts.js';
import type { Settings } from '../settings.js';
import { checked, optionalText } from '../support/input.js';
import { Refusal, tryAgain } from '../support/refusal.js';
import { MAX_CODE_LENGTH } from '../terms/coupons.js';
import type { Reference } from '../terms/reference.js';
import type { Admission } from './admission.js';
import type { Allocator } from './allocator.js';
import { type Buyer, claimsFor, draft } from './draft.js';
import type { QueueIntake } from './queue-intake.js';

const placeInput = z.object({
  idempotencyKey,
  lines: linesInput,
  couponCode: optionalText(MAX_CODE_LENGTH),
  expectedTotal: z.string().nullish(),
  ...detailsInput,
});

type PlaceInput = z.infer<typeof placeInput>;
type Identity = Pick<Order, 'id' | 'fingerprint'>;

export interface PlacingParts {
  settings: Settings;
  idKey: string;
  reference: Reference;
  guests: Guests;
  reader: OrderReader;
  allocator: Allocator;
  /** Null outside a cluster. */
  admission: Admission | null;
  /** Null when the intake is direct. */
  queue: QueueIntake | null;
}

/** The id follows from the buyer and the key, so a retry finds its order even without Redis. */
function identify(idKey: string, account: string, input: PlaceInput): Identity {
  // SHA-3 needs no HMAC around it to be keyed, and one call is much cheaper than an HMAC object.
  const hex = hash('sha3-256', `${idKey}${account}\0${input.idempotencyKey}`);
  const asked = [
    input.lines.map(({ variantId, quantity }) => `${quantity} ${variantId}`).sort(),
    input.couponCode && fold(input.couponCode),
    input.expectedTotal,
    input.contact,
    input.address,
    input.shippingMethodId,
  ];
  return {
    id: `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`,
    fingerprint: hash('sha256', JSON.stringify(asked), 'base64url').slice(0, 16),
  };
}

function sameOrRefused(stored: Order, { fingerprint }: Identity): Order | Refusal {
  if (stored.fingerprint === fingerprint) return stored;
  const message = 'This key has already placed a different order. Use a new key for a new order.';
  return new Refusal('IDEMPOTENCY_KEY_REUSED', message, ['input', 'idempotencyKey']);
}

/** The one path by which an order is placed. */
export class Placing {
  readonly #parts: PlacingParts;
  #inFlight = 0;

  constructor(parts: PlacingParts) {
    this.#parts = parts;
  }

  async place(caller: Caller, rawInput: unknown): Promise<Order | Refusal> {
    const { settings, idKey, guests, admission, queue } = this.#parts;
    const buyer = guests.requireBuyer(caller);
    if (this.#inFlight >= settings.ORDER_QUEUE_LIMIT)
      return tryAgain('Too many orders are waiting.');
    const input = checked(placeInput, rawInput);
    if (input instanceof Refusal) return input;
    const identity = identify(idKey, buyer.account, input);
    this.#inFlight++;
    try {
      const order = await this.#price(identity, buyer, input);
      if (order instanceof Refusal) return await this.#earlierOr(identity, order);
      const verdict = admission ? await admission.admit(order) : null;
      if (verdict?.kind === 'known') return await this.#earlierOr(identity);
      if (verdict?.kind === 'out') {
        return verdict.final ? verdict.refusal : await this.#earlierOr(identity, verdict.refusal);
      }
      // Without Redis a queued order could not be read, so it takes the direct way.
      if (!queue || verdict?.kind === 'unreachable') return await this.#allocate(order);
      if (verdict?.kind === 'unsure') return tryAgain('Other buyers hold the last units for now.');
      const accepted = await queue.accept(order);
      if (accepted instanceof Refusal) return accepted;
      return accepted.first ? order : await this.#earlierOr(identity);
    } finally {
      this.#inFlight--;
    }
  }

  async #price(identity: Identity, buyer: Buyer, input: PlaceInput): Promise<Order | Refusal> {
    const nowMs = Date.now();
    const drafted = await draft(this.#parts.reference, input, input.address ?? {}, nowMs);
    if (drafted instanceof Refusal) return drafted;
    const { currency, lines, shipping, taxMinor, taxIncluded, totalMinor } = drafted.bill;
    if (input.expectedTotal && toMinor(input.expectedTotal, currency) !== totalMinor) {
      const message = `The total is now ${showAmount(totalMinor, currency)}.`;
      return new Refusal('PRICE_CHANGED', message, ['input', 'expectedTotal']);
    }
    const claims = claimsFor(drafted, buyer);
    if (claims instanceof Refusal) return claims;
    return {
      id: identity.id,
      fingerprint: identity.fingerprint,
      account: buyer.account,
      version: 0,
      state: 'AWAITING_STOCK',
      placedAtMs: nowMs,
      expiresAtMs: undefined,
      currency,
      lines,
      shipping,
      taxMinor,
      taxIncluded,
      totalMinor,
      couponCode: drafted.coupon?.code,
      contact: input.contact ?? undefined,
      address: input.address ?? undefined,
      claims,
      payments: [],
      refunds: [],
      timeline: [],
    };
  }

  async #allocate(order: Order): Promise<Order | Refusal> {
    const { allocator, admission } = this.#parts;
    const allocation = await allocator.allocate(order, false).catch((error) => {
      admission?.settle(order, null);
      throw error;
    });
    admission?.settle(order, allocation);
    return allocation instanceof Refusal ? allocation : sameOrRefused(allocation.order, order);
  }

  /** A retry gets its order, even when the price, the coupon or the stock has moved on since. */
  async #earlierOr(identity: Identity, refusal?: Refusal): Promise<Order | Refusal> {
    const earlier = await this.#parts.reader.find(identity.id);
    if (earlier) return sameOrRefused(earlier, identity);
    return refusal ?? tryAgain('This order is being stored.');
  }
}
