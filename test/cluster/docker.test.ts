// No container engine is needed: Compose resolves the file, and the image's commands run natively.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/services/index.js';
import { install } from '../../scripts/services/install.js';
import { createBackend } from '../support/backend.js';
import { spawnCommand } from '../support/command.js';
import { describeModes } from '../support/modes.js';

const SECRETS = ['POSTGRES_PASSWORD', 'REDIS_PASSWORD', 'RABBITMQ_PASSWORD', 'JWT_SECRET'];
const dockerfile = readFileSync('docker/Dockerfile', 'utf8');

describeModes(
  'the compose file',
  (mode) => {
    let compose;
    function resolve(secrets) {
      const args = ['-f', 'docker/compose.yaml', '--env-file', '/dev/null', '--profile', '*'];
      const env = Object.fromEntries(secrets.map((name) => [name, 'set']));
      return spawnSync(compose, [...args, 'config', '--format', 'json'], { env, encoding: 'utf8' });
    }
    beforeAll(async () => {
      const prefix = await install(['docker-compose']);
      compose = join(prefix, 'bin/docker-compose');
    });

    it.each(SECRETS)('has no default for %s', (secret) => {
      const { status, stderr } = resolve(SECRETS.filter((name) => name !== secret));
      expect(stderr).toContain(secret);
      expect(status).not.toBe(0);
    });

    it('checks the health of every service', () => {
      const services = Object.entries(JSON.parse(resolve(SECRETS).stdout).services);
      const unchecked = services.filter(([, { healthcheck }]) => !healthcheck);
      // These two have the image's own check.
      expect(unchecked.map(([name]) => name)).toEqual(['server', 'worker']);
    });

    it.each(['server', 'worker'])(
      "runs a %s that passes the image's health check",
      async (name) => {
        const { command } = JSON.parse(resolve(SECRETS).stdout).services[name];
        const backend = await createBackend({ mode });
        const env = {
          ...backend.env,
          STOREGRAPH_DATA: backend.dataDir,
          PORT: `${await freePort()}`,
        };
        const [, ...check] = JSON.parse(/HEALTHCHECK[^[]*(\[.*\])/.exec(dockerfile)[1]);
        const health = () => spawnSync(process.execPath, check, { env }).status;
        expect(health()).toBe(1);
        const onLoopback = command.map((word) => word.replace('0.0.0.0', '127.0.0.1'));
        const running = spawnCommand(onLoopback, env);
        onTestFinished(() => running.stop().then(backend.remove));
        await running.printed(/is ready/);
        expect(health()).toBe(0);
      },
    );
  },
  ['cluster'],
);
