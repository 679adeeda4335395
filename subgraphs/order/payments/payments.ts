import { z } from 'zod';
import { type Actor, requireAccount, requirePermission } from '#platform/identity/actor';
import type { Order } from '../orders/order.js';
import { type OrderChanges, orderNotFound } from '../orders/order-changes.js';
import { mayAccess } from '../orders/order-reader.js';
import { checked, httpUrl, optionalText } from '../support/input.js';
import { invalid, Refusal } from '../support/refusal.js';
import type { Reference } from '../terms/reference.js';
import {
  type Attempt,
  notReadyToPay,
  openPayment,
  recordPayment,
  settleIfFree,
  startPayment,
} from './payment-decisions.js';
import type { PaymentMethod, PaymentMethods } from './payment-methods.js';
import type { PaymentProvider } from './provider.js';

const startInput = z.object({
  orderId: z.string(),
  method: z.string().nullish(),
  returnUrl: httpUrl.nullish(),
});
const recordInput = z.object({ orderId: z.string(), reference: optionalText(200) });

export interface PaymentsParts {
  changes: OrderChanges;
  reference: Reference;
  methods: PaymentMethods;
  provider: PaymentProvider | null;
}

/** A buyer can only start a payment. Only the provider or an admin says that money arrived. */
export class Payments {
  readonly #parts: PaymentsParts;

  constructor(parts: PaymentsParts) {
    this.#parts = parts;
  }

  async start(actor: Actor, rawInput: unknown): Promise<Order | Refusal> {
    const { changes, reference, methods } = this.#parts;
    requireAccount(actor);
    const input = checked(startInput, rawInput);
    if (input instanceof Refusal) return input;
    const terms = await reference.terms();
    const whenReady = (then: (order: Order, nowMs: number) => Order | Refusal) =>
      changes.apply(input.orderId, (order, { nowMs }) => {
        if (!mayAccess(actor, order)) return orderNotFound();
        return notReadyToPay(order, terms, nowMs) ?? then(order, nowMs);
      });

    const order = await whenReady(settleIfFree);
    if (order instanceof Refusal || order.paid) return order;
    const method = (await methods.list(false)).find(({ kind }) => kind === input.method);
    if (!method) {
      const message = 'Choose one of the methods that `paymentMethods` lists.';
      return new Refusal('PAYMENT_METHOD_UNAVAILABLE', message, ['input', 'method']);
    }
    const isUnderWay = (latest: Order): boolean => openPayment(latest)?.method === method.kind;
    if (isUnderWay(order)) return order;
    const attempt = await this.#prepare(order, method, input.returnUrl);
    if (attempt instanceof Refusal) return attempt;
    // If this attempt is not stored, nobody ever learns its page's address, so it cannot be paid.
    const holdMs = (method.holdMinutes ?? 0) * 60_000;
    return whenReady((latest, nowMs) =>
      isUnderWay(latest) ? latest : startPayment(latest, attempt, holdMs, nowMs),
    );
  }

  async record(actor: Actor, rawInput: unknown): Promise<Order | Refusal> {
    requirePermission(actor, 'orders');
    const input = checked(recordInput, rawInput);
    if (input instanceof Refusal) return input;
    return this.#parts.changes.apply(input.orderId, (order, moment) =>
      recordPayment(order, input.reference, moment),
    );
  }

  async #prepare(
    order: Order,
    { kind, instructions }: PaymentMethod,
    returnUrl: string | null | undefined,
  ): Promise<Attempt | Refusal> {
    const { provider } = this.#parts;
    const attempt = { method: kind, amountMinor: order.totalMinor };
    if (kind !== provider?.kind) return { ...attempt, instructions };
    if (!returnUrl) return invalid('This method needs a `returnUrl`.', 'returnUrl');
    const page = await provider.start(order, returnUrl);
    return page instanceof Refusal ? page : { ...attempt, ...page };
  }
}
