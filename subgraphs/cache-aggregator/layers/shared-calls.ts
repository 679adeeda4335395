import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Platform } from '#platform/platform';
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

export interface Outcome {
  until: number;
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
  async once(name: string, call: () => Promise<Copy>): Promise<Outcome> {
    const failure = this.#failures.get(name);
    if (failure && Date.now() < failure.until) return failure;
    const running = this.#running.get(name);
    if (running) return running;
    const started = this.#callOrWait(name, call);
    this.#running.set(name, started);
    const outcome = await started;
    this.#running.delete(name);
    if (!outcome.copy) this.#failures.set(name, outcome);
    return outcome;
  }

  async #callOrWait(name: string, call: () => Promise<Copy>): Promise<Outcome> {
    const { redis, redisKey, log } = this.#platform;
    const attempt = async (): Promise<Outcome> => {
      try {
        return { copy: await call(), until: Date.now() + OUTCOME_MS };
      } catch (err) {
        log.debug({ err, name }, 'no upstream answer');
        const withheld = err instanceof UpstreamFailure && err.kind === 'withheld';
        return { copy: null, until: Date.now() + (withheld ? WITHHELD_OUTCOME_MS : OUTCOME_MS) };
      }
    };
    if (!redis) return attempt();

    const key = redisKey('upstream-call', name);
    const token = randomUUID();
    // Without Redis nobody can hold a claim, so an error reads as a claim granted.
    const claim = (outdated = '') =>
      redis.eval(CLAIM, 1, key, token, CLAIM_MS, outdated).catch(() => null);
    const peers = await this.#awaitPeer(claim);
    if (peers) return peers;

    const renewal = setInterval(claim, RENEW_MS).unref();
    const outcome = await attempt();
    clearInterval(renewal);
    redis.set(key, JSON.stringify(outcome), 'PX', OUTCOME_MS).catch(() => {});
    return outcome;
  }

  /** Null once the claim is ours. A peer that dies stops renewing its claim, which then lapses. */
  async #awaitPeer(claim: (outdated?: string) => Promise<unknown>): Promise<Outcome | null> {
    let held = await claim();
    for (let pauseMs = 10; typeof held === 'string'; pauseMs = Math.min(pauseMs * 2, MAX_POLL_MS)) {
      if (held.startsWith('{')) {
        const outcome: Outcome = JSON.parse(held);
        if (Date.now() < outcome.until) return { ...outcome, fromPeer: true };
        held = await claim(held);
      } else {
        await sleep(pauseMs);
        held = await claim();
      }
    }
    return null;
  }
}
