import type { Platform } from '#platform/platform';
import { Editor } from './editing/editor.js';
import { SettingsCache } from './reading/settings-cache.js';

export interface Services {
  readonly platform: Platform;
  readonly cache: SettingsCache;
  readonly editor: Editor;
}

export function createServices(platform: Platform): Services {
  const cache = new SettingsCache(platform);
  return { platform, cache, editor: new Editor(platform, cache) };
}
