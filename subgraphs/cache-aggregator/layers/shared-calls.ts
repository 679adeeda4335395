import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Platform } from '#platform/platform';
import type { Counters } from '../statistics/counters.js';
import { UpstreamFailure } from '../upstream/failure.js';
import type { Copy } from './origin.js';

/** How long a call's outcome, and so its failure, stands for anyone who would repeat it. */
const OUTCOME_MS = 5000;
const WITHHELD_OUTCOME_MS = 500;
const CLAIM_MS = 4000;
const RENEW_MS = 1000;
const MAX_POLL_MS = 200;
const MAX_REMEMBERED_FAILURES = 20_000;

// Takes or renews a claim, or replaces an outcome known to be too old. Otherwise returns what stands.
const CLAIM = `
local held = redis.call('GET', KEYS[1])
if held and held ~= ARGV[1] and held ~= ARGV[3] then return held end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])`;

export interface Standing {
  until: number;
  /** Set on a first failure that may have been bad luck. */
  unluckyAt?: number;
}

type Health = Pick<Counters, 'lastSuccessAt'>;

/** A source that has answered another request since is up, so an unlucky one may be sent again. */
export function stands({ until, unluckyAt = Infinity }: Standing, source: Health): boolean {
  return Date.now() < until && Number(source.lastSuccessAt) <= unluckyAt;
}

export interface Outcome extends Standing {
  /** Null when the call failed. */
  copy: Copy | null;
  fromPeer?: boolean;
}

/** Makes one call for a name in the whole cluster, or one in each process while Redis is away. */
export class SharedCalls {
  readonly #platform: Pick<Platform, 'redis' | 'redisKey' | 'log'>;
  readonly #running = new Map<string, Promise<Outcome>>();
  readonly #failures = new LRUCache<string, Outcome>({ max: MAX_REMEMBERED_FAILURES });

  constructor(platform: Pick<Platform, 'redis' | 'redisKey' | 'log'>) {
    this.#platform = platform;
  }

  /** Never rejects. */
  async once(name: string, source: Health, call: () => Promise<Copy>): Promise<Outcome> {
    const failure = this.#failures.get(name);
    if (failure && stands(failure, source)) return failure;
    const running = this.#running.get(name);
    if (running) return running;
    const started = this.#callOrWait(name, source, call);
    this.#running.set(name, started);
    const outcome = await started;
    this.#running.delete(name);
    if (outcome.copy) this.#failures.delete(name);
    else this.#failures.set(name, outcome);
    return outcome;
  }

  async #attempt(name: string, call: () => Promise<Copy>): Promise<Outcome> {
    try {
      return { copy: await call(), until: Date.now() + OUTCOME_MS };
    } catch (err) {
      this.#platform.log.debug({ err, name }, 'no upstream answer');
      const kind = err instanceof UpstreamFailure ? err.kind : undefined;
      const until = Date.now() + (kind === 'withheld' ? WITHHELD_OUTCOME_MS : OUTCOME_MS);
      const unlucky = kind === 'broken' && !this.#failures.has(name);
      return { copy: null, until, unluckyAt: unlucky ? Date.now() : undefined };
    }
  }

  async #callOrWait(name: string, source: Health, call: () => Promise<Copy>): Promise<Outcome> {
    const { redis, redisKey } = this.#platform;
    if (!redis) return this.#attempt(name, call);

    const key = redisKey('upstream-call', name);
    const token = randomUUID();
    // Without Redis nobody can hold a claim, so an error reads as a claim granted.
    const claim = (outdated = '') =>
      redis.eval(CLAIM, 1, key, token, CLAIM_MS, outdated).catch(() => null);
    const peers = await this.#awaitPeer(source, claim);
    if (peers) return peers;

    const renewal = setInterval(claim, RENEW_MS).unref();
    const outcome = await this.#attempt(name, call);
    clearInterval(renewal);
    redis.set(key, JSON.stringify(outcome), 'PX', OUTCOME_MS).catch(() => {});
    return outcome;
  }

  /** Null once the claim is ours. A peer that dies stops renewing its claim, which then lapses. */
  async #awaitPeer(
    source: Health,
    claim: (outdated?: string) => Promise<unknown>,
  ): Promise<Outcome | null> {
    let held = await claim();
    for (let pauseMs = 10; typeof held === 'string'; pauseMs = Math.min(pauseMs * 2, MAX_POLL_MS)) {
      if (held.startsWith('{')) {
        const outcome: Outcome = JSON.parse(held);
        if (stands(outcome, source)) return { ...outcome, fromPeer: true };
        held = await claim(held);
      } else {
        await sleep(pauseMs);
        held = await claim();
      }
    }
    return null;
  }
}
