import { ClientError } from '#platform/errors';
import { type Actor, ANONYMOUS } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import type { Endpoint } from '#platform/subgraph';
import { Refusal } from './errors.js';
import type { Visitor } from './execution/execution.js';
import { chain, isPromise, type MaybePromise } from './execution/maybe-promise.js';
import { clientKey, RateLimiter } from './limits/rate.js';

export interface Credential {
  readonly actor: Actor;
  readonly scopes?: readonly string[];
  readonly requestsPerMinute?: number | null;
}

export type Arrival = Omit<Visitor, 'actor' | 'scopes'>;

export interface Admitted extends Visitor {
  readonly client: string;
  readonly requestsPerMinute: number;
}

export function isStaff({ role }: Actor): boolean {
  return role === 'admin' || role === 'staff';
}

export function checkEndpoint(actor: Actor, endpoint: Endpoint): void {
  if (endpoint === 'storefront') return;
  if (endpoint === 'admin' ? isStaff(actor) : actor.role === 'partner' || actor.role === 'admin')
    return;
  const needed = endpoint === 'admin' ? 'an admin or staff token' : 'a partner key';
  if (actor.role !== 'anonymous')
    throw new Refusal(403, 'FORBIDDEN', `This endpoint needs ${needed}.`);
  throw new Refusal(401, 'UNAUTHENTICATED', `Send ${needed} as \`Authorization: Bearer ...\`.`);
}

/** Decides who a request is from, and whether they may use the endpoint now. */
export class Access {
  readonly #platform: Platform;
  readonly #rate: RateLimiter;
  readonly #requestsPerMinute: number;

  constructor(platform: Platform, requestsPerMinute: number) {
    this.#platform = platform;
    this.#rate = new RateLimiter(platform);
    this.#requestsPerMinute = requestsPerMinute;
  }

  identify({ authorization }: Arrival): MaybePromise<Credential> {
    return chain(this.#platform.identity.authenticate(authorization), (actor) => ({ actor }));
  }

  admit(arrival: Arrival): MaybePromise<Admitted> {
    let credential: MaybePromise<Credential>;
    try {
      credential = this.identify(arrival);
    } catch (error) {
      return this.#reject(arrival, error);
    }
    if (!isPromise(credential)) return this.#accept(arrival, credential);
    return credential.then(
      (known) => this.#accept(arrival, known),
      (error) => this.#reject(arrival, error),
    );
  }

  /** Counts one more request against an admitted client. */
  charge({ client, requestsPerMinute }: Admitted): MaybePromise<void> {
    return this.#rate.take(client, requestsPerMinute);
  }

  #accept(arrival: Arrival, credential: Credential): MaybePromise<Admitted> {
    const { endpoint, address, requestId, authorization, traceparent } = arrival;
    const { actor, scopes } = credential;
    const client = clientKey(actor, address);
    const requestsPerMinute = credential.requestsPerMinute ?? this.#requestsPerMinute;
    const admitted = {
      actor,
      endpoint,
      address,
      requestId,
      authorization,
      traceparent,
      scopes,
      client,
      requestsPerMinute,
    };
    return chain(this.charge(admitted), () => {
      checkEndpoint(actor, endpoint);
      return admitted;
    });
  }

  /** A bad credential counts against its address, like a request with none. */
  async #reject({ address }: Arrival, error: unknown): Promise<never> {
    await this.#rate.take(clientKey(ANONYMOUS, address), this.#requestsPerMinute);
    throw error instanceof ClientError ? new Refusal(401, error.code, error.message) : error;
  }
}
