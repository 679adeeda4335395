import { createHmac, randomUUID } from 'node:crypto';
import { lt, sql } from 'drizzle-orm';
import { ClientError } from '#platform/errors';
import { type Actor, requireAccount } from '#platform/identity/actor';
import { networkOf } from '#platform/network';
import type { Platform } from '#platform/platform';
import type { Caller } from '#platform/subgraph';
import type { Buyer } from '../placing/draft.js';
import type { Settings } from '../settings.js';
import { guestVisits } from '../storage/order-tables.js';
import { Refusal } from '../support/refusal.js';

export const GUEST_SESSION_DAYS = 30;

const anHourAgo = sql`now() - interval '1 hour'`;

export interface GuestSession {
  token: string;
  expiresAt: Date;
}

export function requireShopper(actor: Actor): string {
  if (actor.role === 'partner') throw new ClientError('FORBIDDEN', 'A partner key cannot shop.');
  return requireAccount(actor);
}

/** Sessions for shoppers with no account, limited by address because anyone can start one. */
export class Guests {
  readonly #platform: Platform;
  readonly #settings: Settings;
  readonly #key: Buffer;

  constructor(platform: Platform, settings: Settings) {
    this.#platform = platform;
    this.#settings = settings;
    this.#key = platform.identity.deriveKey('guest-network');
  }

  buyer({ actor, address }: Caller): Buyer {
    const limit = this.#settings.GUEST_UNPAID_UNITS;
    return {
      role: actor.role,
      account: actor.subject === null ? '' : requireAccount(actor),
      guestClaim: () => ({ key: `guest:${this.#network(address)}`, limit }),
    };
  }

  requireBuyer(caller: Caller): Buyer {
    requireShopper(caller.actor);
    return this.buyer(caller);
  }

  async startSession({ address }: Caller): Promise<GuestSession | Refusal> {
    const lapsed = lt(guestVisits.since, anHourAgo);
    const { rowCount } = await this.#platform.db
      .insert(guestVisits)
      .values({ network: this.#network(address), sessions: 1 })
      .onConflictDoUpdate({
        target: guestVisits.network,
        set: {
          since: sql`case when ${lapsed} then now() else ${guestVisits.since} end`,
          sessions: sql`case when ${lapsed} then 1 else ${guestVisits.sessions} + 1 end`,
        },
        setWhere: sql`${lapsed} or ${guestVisits.sessions} < ${this.#settings.GUEST_SESSIONS_PER_HOUR}`,
      });
    if (!rowCount) {
      const message =
        'Too many guest sessions have come from this address. Sign in, or wait an hour.';
      return new Refusal('GUEST_LIMIT_REACHED', message);
    }
    const lifetimeSeconds = GUEST_SESSION_DAYS * 86_400;
    const expiresAt = new Date(Date.now() + lifetimeSeconds * 1000);
    const subject = randomUUID();
    return {
      token: await this.#platform.identity.sign({ role: 'guest', subject, lifetimeSeconds }),
      expiresAt,
    };
  }

  async forgetOldVisits(): Promise<void> {
    await this.#platform.db.delete(guestVisits).where(lt(guestVisits.since, anHourAgo));
  }

  /** Addresses are stored only as keyed hashes. */
  #network(address: string): string {
    return createHmac('sha256', this.#key)
      .update(networkOf(address))
      .digest('base64url')
      .slice(0, 22);
  }
}
