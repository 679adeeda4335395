import type { Actor } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import type { Editor } from './editing/editor.js';
import type { Inspector } from './reading/inspector.js';
import type { SettingsCache } from './reading/settings-cache.js';

export interface FilterSettingsContext {
  readonly actor: Actor;
  readonly platform: Platform;
  readonly cache: SettingsCache;
  readonly editor: Editor;
  /** Throws unless the actor may edit filters. */
  inspect(): Inspector;
}
