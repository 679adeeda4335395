import type { Actor } from '#platform/identity/actor';
import type { Inspector } from './reading/inspector.js';
import type { Services } from './services.js';

export interface FilterSettingsContext {
  readonly actor: Actor;
  readonly services: Services;
  /** Throws unless the actor may edit filters. */
  inspect(): Inspector;
}
