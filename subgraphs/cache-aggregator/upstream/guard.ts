import { CircuitState, circuitBreaker, DelegateBackoff, handleWhen } from 'cockatiel';
import PQueue from 'p-queue';
import type { Platform } from '#platform/platform';
import type { Channel } from '#platform/signals';
import type { Limits } from '../sources/declaration.js';
import type { Call } from '../sources/source.js';
import type { Counters } from '../statistics/counters.js';
import { UpstreamFailure } from './failure.js';
import { parseReply, send } from './http.js';
import { StreakBreaker } from './streak-breaker.js';

const FAILURES_TO_BREAK = 5;
const FIRST_BREAK_MS = 1000;
const LONGEST_BREAK_MS = 16_000;
const MAX_WAITING = 500;

const showsTrouble = (error: Error) =>
  !(error instanceof UpstreamFailure) || error.kind === 'broken' || error.kind === 'blocked';

/** Everything that stands between this process and one source. */
export class Guard {
  readonly #limits: Limits;
  readonly #counters: Counters;
  readonly #signals: Platform['signals'];
  readonly #paused: Channel<number>;
  readonly #stopListening: () => void;
  readonly #queue: PQueue;
  readonly #running = new Set<AbortController>();
  readonly #streak = new StreakBreaker(FAILURES_TO_BREAK);
  readonly #breaker = circuitBreaker(handleWhen(showsTrouble), {
    halfOpenAfter: new DelegateBackoff(({ attempt }) => {
      const apartMs = Math.min(FIRST_BREAK_MS * 2 ** (attempt - 1), LONGEST_BREAK_MS);
      // While a trial hung, the source was left alone already.
      const breakMs = Math.max(0, apartMs - (attempt > 1 ? Date.now() - this.#trialAt : 0));
      this.#pause(breakMs);
      return breakMs;
    }),
    breaker: this.#streak,
  });
  #pausedUntil = 0;
  #trialAt = 0;

  constructor(platform: Pick<Platform, 'signals' | 'log'>, limits: Limits, counters: Counters) {
    this.#limits = limits;
    this.#counters = counters;
    this.#signals = platform.signals;
    this.#paused = { name: `source-paused:${counters.source}` };
    this.#stopListening = platform.signals.on(this.#paused, (ms) => this.#pause(ms));
    this.#queue = new PQueue({
      concurrency: limits.concurrency,
      intervalCap: limits.requestsPerMinute,
      interval: 60_000,
      strict: true,
    });
    this.#breaker.onHalfOpen(() => {
      this.#trialAt = Date.now();
    });
    this.#breaker.onBreak(() => {
      platform.log.warn({ source: counters.source }, `source paused: ${counters.lastError}`);
    });
  }

  /** Background calls wait behind those that a visitor waits for, and cannot fill the queue. */
  caller(urgency: 'visitor' | 'background'): Call {
    const priority = urgency === 'visitor' ? 1 : 0;
    const maxWaiting = urgency === 'visitor' ? MAX_WAITING : MAX_WAITING / 2;
    return async (request, interpret) => {
      this.#refuseWhilePaused();
      // The breaker would make everyone wait for its trial call, which may well hang.
      const onTrial = this.#breaker.state === CircuitState.HalfOpen;
      if (onTrial || this.#queue.size >= maxWaiting)
        throw new UpstreamFailure('it is busy', 'withheld');
      return this.#breaker.execute(() =>
        this.#inTurn(priority, async (abort) =>
          interpret(parseReply(await send(request, this.#limits, abort))),
        ),
      );
    };
  }

  close(): void {
    this.#stopListening();
    this.#pausedUntil = Number.POSITIVE_INFINITY;
    for (const abort of this.#running) abort.abort(new UpstreamFailure('stopping', 'withheld'));
    this.#queue.clear();
  }

  async #inTurn<Answer>(
    priority: number,
    work: (abort: AbortController) => Promise<Answer>,
  ): Promise<Answer> {
    const abort = new AbortController();
    const giveUp = () => abort.abort(new UpstreamFailure('it is busy', 'withheld'));
    const waiting = setTimeout(giveUp, this.#limits.timeoutMs);
    this.#running.add(abort);
    const start = () => {
      clearTimeout(waiting);
      this.#refuseWhilePaused();
      return this.#measure(this.#streak.watch(work(abort)));
    };
    try {
      return await this.#queue.add(start, { priority, signal: abort.signal });
    } finally {
      clearTimeout(waiting);
      this.#running.delete(abort);
    }
  }

  async #measure<Answer>(call: Promise<Answer>): Promise<Answer> {
    const started = performance.now();
    try {
      const answer = await call;
      this.#counters.called(performance.now() - started, null);
      return answer;
    } catch (error) {
      const failure = error instanceof UpstreamFailure ? error : undefined;
      if (failure?.kind === 'withheld') throw error;
      this.#counters.called(performance.now() - started, (error as Error).message);
      const blockedMs = failure?.kind === 'blocked' && this.#limits.pauseWhenBlockedSeconds * 1000;
      const pauseMs = failure?.retryAfterMs ?? blockedMs;
      if (pauseMs) this.#signals.send(this.#paused, pauseMs);
      throw error;
    }
  }

  #pause(ms: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + ms);
    this.#counters.paused(Date.now() + ms);
  }

  #refuseWhilePaused(): void {
    if (Date.now() < this.#pausedUntil) throw new UpstreamFailure('it is paused', 'withheld');
  }
}
