import { z } from 'zod';
import { type Actor, requireAccount, requirePermission } from '#platform/identity/actor';
import { amountIn } from '../pricing/amount-input.js';
import { roundToMinor } from '../pricing/amounts.js';
import { checked, optionalText } from '../support/input.js';
import { Refusal } from '../support/refusal.js';
import type { Reference } from '../terms/reference.js';
import { cancel, complete, setDetails, ship } from './decisions.js';
import type { Order } from './order.js';
import { type OrderChanges, orderNotFound } from './order-changes.js';
import { detailsInput, idempotencyKey, linesInput } from './order-input.js';
import { mayAccess } from './order-reader.js';
import { refund } from './refunds.js';

const ofOrder = z.object({ orderId: z.string() });
const setDetailsInput = ofOrder.extend(detailsInput);
const shipInput = ofOrder.extend({ carrier: optionalText(100), trackingCode: optionalText(200) });
const refundInput = (currency: string) =>
  ofOrder.extend({
    lines: linesInput.nullish(),
    amount: amountIn(currency, 1).nullish(),
    restock: z.boolean().nullish().transform(Boolean),
    reason: optionalText(500),
    idempotencyKey: idempotencyKey.nullish().transform((key) => key ?? undefined),
  });

/** What buyers and admins do to a placed order: who may, and with what input. */
export class OrderActions {
  readonly #changes: OrderChanges;
  readonly #reference: Reference;

  constructor(changes: OrderChanges, reference: Reference) {
    this.#changes = changes;
    this.#reference = reference;
  }

  async setDetails(actor: Actor, input: unknown): Promise<Order | Refusal> {
    requireAccount(actor);
    const details = checked(setDetailsInput, input);
    if (details instanceof Refusal) return details;
    const terms = await this.#reference.terms();
    return this.#changes.apply(details.orderId, (order, { nowMs }) =>
      mayAccess(actor, order) ? setDetails(order, details, terms, nowMs) : orderNotFound(),
    );
  }

  async cancel(actor: Actor, id: string): Promise<Order | Refusal> {
    requireAccount(actor);
    const byShop = actor.permissions.has('orders');
    return this.#changes.apply(id, (order, { nowMs }) =>
      mayAccess(actor, order) ? cancel(order, byShop, nowMs) : orderNotFound(),
    );
  }

  async ship(actor: Actor, input: unknown): Promise<Order | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(shipInput, input);
    if (wanted instanceof Refusal) return wanted;
    const { orderId, ...parcel } = wanted;
    return this.#changes.apply(orderId, (order, { nowMs }) => ship(order, parcel, nowMs));
  }

  async complete(actor: Actor, id: string): Promise<Order | Refusal> {
    requirePermission(actor, 'orders');
    return this.#changes.apply(id, (order, { nowMs }) => complete(order, nowMs));
  }

  async refund(actor: Actor, input: unknown): Promise<Order | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(refundInput((await this.#reference.terms()).currency), input);
    if (wanted instanceof Refusal) return wanted;
    return this.#changes.apply(wanted.orderId, (order, { nowMs }) => {
      const amountMinor = wanted.amount ? roundToMinor(wanted.amount, order.currency) : undefined;
      return refund(order, { ...wanted, amountMinor }, nowMs);
    });
  }
}
