import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { freePort, loopback } from './ports.js';
import type { Recipe } from './recipe.js';

const noBusyWaiting = '+sbwt none +sbwtdcpu none +sbwtdio none';

export const rabbitmq: Recipe = {
  packages: ['rabbitmq-server=4'],
  async prepare({ folder }, options) {
    const port = await freePort();
    const settings = {
      'listeners.tcp.1': `${loopback}:${port}`,
      'distribution.listener.interface': loopback,
      ...options.settings,
    };
    const lines = Object.entries(settings).map(([key, value]) => `${key} = ${value}\n`);
    await writeFile(join(folder, 'rabbitmq.conf'), lines.join(''));
    await writeFile(join(folder, 'enabled_plugins'), '[].\n');
    return {
      url: `amqp://guest:guest@${loopback}:${port}`,
      command: 'sh',
      // Left to itself, Erlang starts epmd as a daemon that outlives the broker.
      args: ['-c', 'epmd & exec rabbitmq-server'],
      environment: {
        ERL_EPMD_ADDRESS: loopback,
        ERL_EPMD_PORT: String(await freePort()),
        ERL_AFLAGS: `${noBusyWaiting} -kernel inet_dist_use_interface {127,0,0,1}`,
        RABBITMQ_DIST_PORT: String(await freePort()),
        RABBITMQ_NODENAME: `rabbit${port}@localhost`,
        RABBITMQ_CONFIG_FILE: join(folder, 'rabbitmq.conf'),
        RABBITMQ_ENABLED_PLUGINS_FILE: join(folder, 'enabled_plugins'),
        RABBITMQ_MNESIA_BASE: join(folder, 'data'),
        RABBITMQ_LOG_BASE: folder,
        RABBITMQ_LOGS: '-',
      },
      // The listener opens last, once queues are recovered.
      async probe() {
        const socket = connect(port, loopback);
        await once(socket, 'connect');
        socket.destroy();
      },
    };
  },
};
