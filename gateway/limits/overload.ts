import { Refusal } from '../errors.js';
import type { Settings } from '../settings.js';

const SAMPLE_MS = 250;
// One long task, such as loading an index, is not overload. Falling behind repeatedly is.
const LATE_SAMPLES = 3;
// With fewer requests than this between samples, turning them away would relieve nothing.
const MIN_ARRIVALS = 10;

/** Turns requests away while too many are open or the event loop keeps running late. */
export class LoadShedder {
  inFlight = 0;
  #lateSamples = 0;
  #arrivals = 0;
  readonly #maxInFlight: number;
  readonly #timer: NodeJS.Timeout;
  readonly #refusal = new Refusal(503, 'OVERLOADED', 'The server is busy. Try again shortly.', {
    retryAfter: 1,
  });

  constructor(settings: Settings) {
    this.#maxInFlight = settings.MAX_REQUESTS_IN_FLIGHT;
    let sampledAt = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      const late = now - sampledAt - SAMPLE_MS > settings.MAX_EVENT_LOOP_DELAY_MS;
      this.#lateSamples = late && this.#arrivals >= MIN_ARRIVALS ? this.#lateSamples + 1 : 0;
      this.#arrivals = 0;
      sampledAt = now;
    }, SAMPLE_MS).unref();
  }

  check(): void {
    this.#arrivals++;
    if (this.inFlight >= this.#maxInFlight || this.#lateSamples >= LATE_SAMPLES)
      throw this.#refusal;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
