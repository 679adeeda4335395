import { z } from 'zod';
import type { Database } from '#platform/database/database';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { ManualKind, PaymentKind } from '../orders/order.js';
import { manualPayments } from '../storage/terms-tables.js';
import { checked, count, optionalText } from '../support/input.js';
import { Refusal } from '../support/refusal.js';
import type { Reference } from '../terms/reference.js';
import type { ManualPayment } from '../terms/terms.js';
import type { PaymentProvider } from './provider.js';

const MINUTES_IN_A_DAY = 24 * 60;
const MANUAL_NAMES: Record<ManualKind, string> = {
  TRANSFER: 'Bank transfer',
  ON_DELIVERY: 'Pay on delivery',
};

const manualKind = z.enum(['TRANSFER', 'ON_DELIVERY'], {
  error: 'must be TRANSFER or ON_DELIVERY; Stripe is set up in the environment',
});
const methodInput = z.object({
  kind: manualKind,
  enabled: z.boolean(),
  name: optionalText(100),
  instructions: optionalText(2000).optional(),
  holdMinutes: count(1, 90 * MINUTES_IN_A_DAY).nullish(),
});

export interface PaymentMethod {
  kind: PaymentKind;
  name: string;
  enabled: boolean;
  instructions: string | null;
  holdMinutes: number | null;
}

export class PaymentMethods {
  readonly #db: Database;
  readonly #reference: Reference;
  readonly #provider: PaymentProvider | null;

  constructor(db: Database, reference: Reference, provider: PaymentProvider | null) {
    this.#db = db;
    this.#reference = reference;
    this.#provider = provider;
  }

  async list(includeDisabled: boolean): Promise<PaymentMethod[]> {
    const manual = await Promise.all(manualKind.options.map((kind) => this.#manual(kind)));
    const online = (this.#provider ? [this.#provider] : []).map(({ kind, name }) => {
      return { kind, name, enabled: true, instructions: null, holdMinutes: null };
    });
    return [...online, ...manual].filter(({ enabled }) => enabled || includeDisabled);
  }

  async save(actor: Actor, input: unknown): Promise<PaymentMethod | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(methodInput, input);
    if (wanted instanceof Refusal) return wanted;
    const before = await this.#manual(wanted.kind);
    const method = {
      kind: wanted.kind,
      enabled: wanted.enabled,
      name: wanted.name ?? before.name,
      instructions: 'instructions' in wanted ? (wanted.instructions ?? null) : before.instructions,
      holdMinutes: wanted.holdMinutes ?? before.holdMinutes,
    };
    await this.#db
      .insert(manualPayments)
      .values(method)
      .onConflictDoUpdate({ target: manualPayments.kind, set: method });
    await this.#reference.termsChanged();
    return method;
  }

  async #manual(kind: ManualKind): Promise<ManualPayment> {
    const saved = (await this.#reference.terms()).manualPayments.find((each) => each.kind === kind);
    const holdMinutes = 3 * MINUTES_IN_A_DAY;
    return (
      saved ?? { kind, name: MANUAL_NAMES[kind], enabled: false, instructions: null, holdMinutes }
    );
  }
}
