import type { Actor } from '#platform/identity/actor';
import type { Caller } from '#platform/subgraph';
import type { Services } from './services.js';

export interface CacheAggregatorContext {
  readonly caller: Caller;
  readonly actor: Actor;
  readonly services: Services;
}
