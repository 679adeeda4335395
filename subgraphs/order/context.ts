import type { Actor } from '#platform/identity/actor';
import type { Caller } from '#platform/subgraph';
import type { Services } from './services.js';

/** It holds no loaders: reads are batched across requests, and keep nothing that a write outdates. */
export interface OrderContext {
  readonly caller: Caller;
  readonly actor: Actor;
  readonly services: Services;
}
