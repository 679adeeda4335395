import { ClientError } from '#platform/errors';
import { type Actor, ANONYMOUS } from '#platform/identity/actor';
import { chain, isPromise, type MaybePromise } from '#platform/maybe-promise';
import type { Platform } from '#platform/platform';
import type { Endpoint } from '#platform/subgraph';
import { Refusal } from './errors.js';
import type { Visitor } from './execution/execution.js';
import { clientKey, RateLimiter } from './limits/rate.js';
import { type PartnerKeys, partnerSecretIn } from './operations/partner-keys.js';

/** Tells a subgraph that is served alone which endpoint the gateway was called at. */
export const ENDPOINT_HEADER = 'storegraph-endpoint';

export interface Credential {
  readonly actor: Actor;
  readonly scopes?: readonly string[];
  readonly requestsPerMinute?: number | null;
}

export interface Arrival extends Omit<Visitor, 'actor' | 'scopes' | 'endpoint'> {
  /** Undefined leaves it to the caller's role. */
  readonly endpoint: Endpoint | undefined;
}

export interface Admitted extends Visitor {
  readonly client: string;
  readonly requestsPerMinute: number;
}

export function isStaff({ role }: Actor): boolean {
  return role === 'admin' || role === 'staff';
}

export function denial({ role }: Actor, message: string): Refusal {
  return role === 'anonymous'
    ? new Refusal(401, 'UNAUTHENTICATED', message)
    : new Refusal(403, 'FORBIDDEN', message);
}

function ownEndpoint(actor: Actor): Endpoint {
  if (isStaff(actor)) return 'admin';
  return actor.role === 'partner' ? 'partner' : 'storefront';
}

function checkEndpoint({ actor, scopes, endpoint }: Visitor): void {
  if (scopes && endpoint !== 'partner')
    throw denial(actor, 'A partner key works only at /partner/graphql.');
  if (endpoint === 'storefront' || endpoint === ownEndpoint(actor) || actor.role === 'admin')
    return;
  const needed = endpoint === 'admin' ? 'an admin or staff token' : 'a partner key';
  throw denial(actor, `This endpoint needs ${needed}, sent as \`Authorization: Bearer ...\`.`);
}

/** Decides who a request is from, and whether they may use the endpoint now. */
export class Access {
  readonly #platform: Platform;
  readonly #partnerKeys: PartnerKeys | undefined;
  readonly #rate: RateLimiter;
  readonly #requestsPerMinute: number;

  constructor(platform: Platform, requestsPerMinute: number, partnerKeys?: PartnerKeys) {
    this.#platform = platform;
    this.#partnerKeys = partnerKeys;
    this.#rate = new RateLimiter(platform);
    this.#requestsPerMinute = requestsPerMinute;
  }

  identify(authorization: string | undefined): MaybePromise<Credential> {
    const secret = partnerSecretIn(authorization);
    if (secret && this.#partnerKeys) return this.#partnerKeys.authenticate(secret);
    return chain(this.#platform.identity.authenticate(authorization), (actor) => ({ actor }));
  }

  admit(arrival: Arrival): MaybePromise<Admitted> {
    let credential: MaybePromise<Credential>;
    try {
      credential = this.identify(arrival.authorization);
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

  #accept(
    arrival: Arrival,
    { actor, scopes, requestsPerMinute }: Credential,
  ): MaybePromise<Admitted> {
    const admitted = {
      actor,
      scopes,
      endpoint: arrival.endpoint ?? ownEndpoint(actor),
      address: arrival.address,
      requestId: arrival.requestId,
      authorization: arrival.authorization,
      traceparent: arrival.traceparent,
      client: clientKey(actor, arrival.address),
      requestsPerMinute: requestsPerMinute ?? this.#requestsPerMinute,
    };
    return chain(this.charge(admitted), () => {
      checkEndpoint(admitted);
      return admitted;
    });
  }

  /** A bad credential counts against its address, like a request with none. */
  async #reject({ address }: Arrival, error: unknown): Promise<never> {
    await this.#rate.take(clientKey(ANONYMOUS, address), this.#requestsPerMinute);
    throw error instanceof ClientError ? new Refusal(401, error.code, error.message) : error;
  }
}
