import type { FastifyInstance } from 'fastify';
import type { Actor } from './identity/actor.js';

export type Endpoint = 'storefront' | 'admin' | 'partner';

export interface CacheLimit {
  /** Seconds. With 0, the answer is never stored. */
  maxAge?: number;
  /** False when the answer must never be served past its age. */
  staleAllowed?: boolean;
}

/** What a subgraph may know of a request, whether it shares the gateway's process or not. */
export interface Caller {
  readonly actor: Actor;
  readonly endpoint: Endpoint;
  /** The client's address, taken from a forwarding header only behind a trusted proxy. */
  readonly address: string;
  readonly requestId: string;
  /** Shortens the life of this one answer in every cache, as when it is partial. */
  restrictCaching(limit: CacheLimit): void;
}

export interface Roles {
  /** Answers GraphQL. */
  readonly server: boolean;
  /** Handles events and runs timers. */
  readonly worker: boolean;
}

/** One line of `storegraph doctor`. */
export interface Finding {
  subject: string;
  ok: boolean;
  /** When not ok, it says what to do. */
  message: string;
}

/** A factory only builds objects and subscribes to events; I/O begins in `start`. */
export interface Subgraph<Context = unknown> {
  /** Its SDL is the folder of this name among the subgraph schemas. */
  readonly name: string;
  readonly migrations: URL;
  readonly resolvers: object;
  /** Called for each request, mutation field and subscription event: keep it cheap. */
  createContext(caller: Caller): Context;
  /** Plain HTTP routes, such as uploads and webhooks. Each subgraph gets its own plugin scope. */
  routes?(http: FastifyInstance): void | Promise<void>;
  /** Runs after migrations and before any event is delivered. */
  start?(roles: Roles): Promise<void>;
  /** Resolves once this process's answers reflect everything that the subgraph has stored. */
  caughtUp?(): Promise<void>;
  stop?(): Promise<void>;
  diagnose?(): Promise<Finding[]>;
  /** Rebuilds what it derives, and republishes what other subgraphs keep copies of. */
  rebuild?(): Promise<void>;
}
