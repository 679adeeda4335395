import { LRUCache } from 'lru-cache';
import type { Actor } from '#platform/identity/actor';
import type { MaybePromise } from '#platform/maybe-promise';
import { networkOf } from '#platform/network';
import type { Platform } from '#platform/platform';
import { Refusal } from '../errors.js';

const WINDOW_MS = 60_000;
const MAX_CLIENTS = 100_000;
const LEASES_PER_WINDOW = 100;

interface Allowance {
  endsAt: number;
  /** Requests that this process may still admit without asking Redis. */
  left: number;
  /** Requests handed out in this window by every server, as last heard. */
  granted: number;
  renewal?: Promise<void> | undefined;
}

/** Anyone can get a guest token, or any address of their own IPv6 network, so neither counts. */
export function clientKey(actor: Actor, address: string): string {
  if (actor.subject !== null && actor.role !== 'guest') return `${actor.role}:${actor.subject}`;
  return networkOf(address);
}

/**
 * Counts each client's requests in one-minute windows. In a cluster a server leases a hundredth of
 * the limit from Redis at a time, so few requests wait for Redis and the limit is never passed.
 */
export class RateLimiter {
  readonly #platform: Platform;
  readonly #clients = new LRUCache<string, Allowance>({ max: MAX_CLIENTS });

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  take(client: string, limit: number): MaybePromise<void> {
    if (limit === Number.POSITIVE_INFINITY) return;
    const now = Date.now();
    let allowance = this.#clients.get(client);
    if (!allowance || allowance.endsAt <= now) {
      allowance = { endsAt: now + WINDOW_MS, left: 0, granted: 0 };
      this.#clients.set(client, allowance);
    }
    if (allowance.left === 0 && allowance.granted < limit) {
      const size = Math.ceil(limit / LEASES_PER_WINDOW);
      if (this.#platform.redis) {
        allowance.renewal ??= this.#lease(client, allowance, size, limit);
        return allowance.renewal.then(() => this.take(client, limit));
      }
      grant(allowance, allowance.granted, size, limit);
    }
    if (allowance.left === 0) {
      const retryAfter = Math.ceil((allowance.endsAt - now) / 1000);
      throw new Refusal(429, 'RATE_LIMITED', `The limit is ${limit} requests a minute.`, {
        retryAfter,
      });
    }
    allowance.left--;
  }

  async #lease(client: string, allowance: Allowance, size: number, limit: number): Promise<void> {
    const key = this.#platform.redisKey('rate', client);
    const replies = await this.#platform.redis
      ?.multi()
      .set(key, 0, 'PX', WINDOW_MS, 'NX')
      .incrby(key, size)
      .pttl(key)
      .exec()
      // Without Redis, each server counts alone.
      .catch(() => null);
    const [, total, remainingMs] = replies?.map(([, reply]) => reply) ?? [];
    if (typeof remainingMs === 'number') allowance.endsAt = Date.now() + remainingMs;
    grant(allowance, typeof total === 'number' ? total - size : allowance.granted, size, limit);
    allowance.renewal = undefined;
  }
}

function grant(allowance: Allowance, grantedBefore: number, size: number, limit: number): void {
  allowance.left = Math.max(0, Math.min(size, limit - grantedBefore));
  allowance.granted = grantedBefore + allowance.left;
}
