import { freePort, loopback } from './ports.js';
import type { Recipe } from './recipe.js';

export const postgres: Recipe = {
  packages: ['postgresql=18'],
  async prepare({ run }, options) {
    const port = String(await freePort());
    const cluster = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C'];
    // `--no-sync` concerns only the empty cluster. The server keeps fsync on.
    await run('initdb', ['--pgdata=data', '--no-sync', ...cluster]);
    const settings = {
      port,
      listen_addresses: loopback,
      unix_socket_directories: '',
      max_connections: '500',
      ...options.settings,
    };
    return {
      url: `postgres://postgres@${loopback}:${port}/postgres`,
      command: 'postgres',
      args: ['-D', 'data', ...Object.entries(settings).map(([key, value]) => `--${key}=${value}`)],
      stopSignal: 'SIGINT',
      // Backends have their own process groups and would outlive a SIGKILL. SIGQUIT ends them all
      // with no checkpoint, so the next start recovers from the log as after a crash.
      crashSignal: 'SIGQUIT',
      probe: () => run('pg_isready', ['-h', loopback, '-p', port, '-U', 'postgres']),
    };
  },
};
