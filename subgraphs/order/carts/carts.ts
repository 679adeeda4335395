import { and, eq, like, lt, sql } from 'drizzle-orm';
import type { Transaction } from '#platform/database/database';
import { ClientError } from '#platform/errors';
import { type Actor, requireAccount } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import { unavailable } from '../orders/books.js';
import { MAX_LINES, MAX_QUANTITY, mergeLines, type WantedLine } from '../orders/order-input.js';
import { unitPriceMinor } from '../placing/draft.js';
import { carts } from '../storage/order-tables.js';
import { transact } from '../storage/transaction.js';
import { Refusal } from '../support/refusal.js';
import type { Reference } from '../terms/reference.js';
import { GUEST_SESSION_DAYS, requireShopper } from './guests.js';

export interface Cart {
  currency: string;
  /** Name and price are null for a variant that can no longer be ordered. */
  lines: (WantedLine & { name: string | null; unitPriceMinor: number | null })[];
}

export interface CartOutcome {
  cart: Cart;
  userErrors: Refusal[];
}

type Edit = (
  lines: WantedLine[],
  tx: Transaction,
) => WantedLine[] | Refusal | Promise<WantedLine[]>;

function withinLimits(lines: WantedLine[]): WantedLine[] | Refusal {
  if (lines.length <= MAX_LINES && lines.every(({ quantity }) => quantity <= MAX_QUANTITY))
    return lines;
  const message = `A cart holds up to ${MAX_LINES} variants, and ${MAX_QUANTITY} units of each.`;
  return new Refusal('CART_FULL', message, ['quantity']);
}

export class Carts {
  readonly #platform: Platform;
  readonly #reference: Reference;

  constructor(platform: Platform, reference: Reference) {
    this.#platform = platform;
    this.#reference = reference;
  }

  async read(actor: Actor): Promise<Cart> {
    const owned = eq(carts.account, requireShopper(actor));
    const [row] = await this.#platform.db.select({ lines: carts.lines }).from(carts).where(owned);
    return this.#priced(row?.lines ?? []);
  }

  async add(actor: Actor, line: WantedLine): Promise<CartOutcome> {
    const refusal = await this.#check(actor, line, 1);
    return this.#edit(actor, (lines) => refusal ?? withinLimits(mergeLines([...lines, line])));
  }

  async set(actor: Actor, line: WantedLine): Promise<CartOutcome> {
    const refusal = await this.#check(actor, line, 0);
    return this.#edit(actor, (lines) => {
      const byVariant = new Map([...lines, line].map((each) => [each.variantId, each]));
      return (
        refusal ?? withinLimits([...byVariant.values()].filter(({ quantity }) => quantity > 0))
      );
    });
  }

  clear(actor: Actor): Promise<CartOutcome> {
    return this.#edit(actor, () => []);
  }

  /** The guest's cart is deleted as it moves, so a repeated merge adds nothing. */
  async merge(actor: Actor, guestToken: string): Promise<CartOutcome> {
    const account = requireShopper(actor);
    const guest = await this.#guestAccount(guestToken);
    return this.#edit(actor, (lines, tx) => {
      if (!guest) return new Refusal('INVALID_INPUT', 'That is not a guest token.', ['guestToken']);
      return guest === account ? lines : takeOver(tx, guest, lines);
    });
  }

  async forgetGuestCarts(): Promise<void> {
    const lapsed = lt(carts.changedAt, sql`now() - ${GUEST_SESSION_DAYS} * interval '1 day'`);
    await this.#platform.db.delete(carts).where(and(lapsed, like(carts.account, 'guest:%')));
  }

  async #guestAccount(token: string): Promise<string | null> {
    try {
      const holder = await this.#platform.identity.authenticate(`Bearer ${token}`);
      return holder.role === 'guest' ? requireAccount(holder) : null;
    } catch (error) {
      if (error instanceof ClientError) return null;
      throw error;
    }
  }

  async #check(actor: Actor, line: WantedLine, least: number): Promise<Refusal | null> {
    requireShopper(actor);
    if (line.quantity < least) {
      return new Refusal('INVALID_INPUT', `\`quantity\` must be at least ${least}.`, ['quantity']);
    }
    if (line.quantity === 0 || (await this.#reference.offers.get(line.variantId))) return null;
    return unavailable(line.variantId, ['variantId']);
  }

  async #edit(actor: Actor, edit: Edit): Promise<CartOutcome> {
    const account = requireShopper(actor);
    const { lines, userErrors } = await transact(this.#platform.db, async (tx) => {
      // An upsert also locks a cart that does not exist yet.
      const [row] = await tx
        .insert(carts)
        .values({ account, lines: [] })
        .onConflictDoUpdate({ target: carts.account, set: { changedAt: sql`now()` } })
        .returning({ lines: carts.lines });
      const before = row?.lines ?? [];
      const after = await edit(before, tx);
      if (after instanceof Refusal) return { lines: before, userErrors: [after] };
      await tx.update(carts).set({ lines: after }).where(eq(carts.account, account));
      return { lines: after, userErrors: [] };
    });
    return { cart: await this.#priced(lines), userErrors };
  }

  async #priced(lines: WantedLine[]): Promise<Cart> {
    const { currency } = await this.#reference.terms();
    const price = async (line: WantedLine): Promise<Cart['lines'][number]> => {
      const offer = await this.#reference.offers.get(line.variantId);
      const name = offer?.name ?? null;
      return {
        ...line,
        name,
        unitPriceMinor: offer && unitPriceMinor(offer, currency, Date.now()),
      };
    };
    return { currency, lines: await Promise.all(lines.map(price)) };
  }
}

/** Lines that do not fit stay in the guest's cart. */
async function takeOver(
  tx: Transaction,
  guest: string,
  lines: WantedLine[],
): Promise<WantedLine[]> {
  const [taken] = await tx
    .delete(carts)
    .where(eq(carts.account, guest))
    .returning({ lines: carts.lines });
  const merged = mergeLines([...lines, ...(taken?.lines ?? [])]).map((line) => ({
    ...line,
    quantity: Math.min(line.quantity, MAX_QUANTITY),
  }));
  const surplus = merged.splice(MAX_LINES);
  if (surplus.length > 0) await tx.insert(carts).values({ account: guest, lines: surplus });
  return merged;
}
