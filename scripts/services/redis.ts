import { freePort, loopback } from './ports.js';
import type { Recipe } from './recipe.js';

/** Saves nothing unless `settings` say so: a restart empties it. */
export const redis: Recipe = {
  packages: ['redis-server=8'],
  async prepare({ run }, options) {
    const port = String(await freePort());
    const settings = { port, bind: loopback, save: '', ...options.settings };
    return {
      url: `redis://${loopback}:${port}`,
      command: 'redis-server',
      args: Object.entries(settings).flatMap(([key, value]) => [`--${key}`, value]),
      probe: () => run('redis-cli', ['-e', '-h', loopback, '-p', port, 'ping']),
    };
  },
};
