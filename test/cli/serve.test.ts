import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { spawnCommand } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';

const lamp = { id: 'lamp', name: 'Lamp', variants: [{ id: 'lamp-1', price: '10.00', stock: 3 }] };
const LISTING = '{ browse { hits { product { id } variant { available } } } }';
const listed = { browse: { hits: [{ product: { id: 'lamp' }, variant: { available: 3 } }] } };

describeModes('a running shop', (mode) => {
  let shop;
  beforeAll(async () => {
    shop = await startShop({ mode });
    await shop.importProducts([lamp]);
  });
  afterAll(() => shop?.stop());

  it('accepts the token that the token command prints', async () => {
    const { stdout } = await shop.cli(['token', '--role', 'admin']);
    expect(stdout).toMatch(/^[\w.-]+\n$/);
    const query = '{ rulePreview(rule: "price > 1") { matchCount } }';
    expect(await shop.admin.data(query, {}, { token: stdout.trim() })).toEqual({
      rulePreview: { matchCount: 1 },
    });
  });

  it.runIf(mode !== 'cluster')('keeps its secret from other users', () => {
    expect(statSync(join(shop.dataDir, 'secret')).mode & 0o777).toBe(0o600);
  });

  it.runIf(mode !== 'cluster')('refuses a second server', async () => {
    const { code, stderr } = await shop.cli(['serve', '--port', '0']);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Another Storegraph (process|server) is using/);
  });

  it('opens again after kill -9, with nothing missing', async () => {
    await shop.servers[0].kill();
    await shop.servers[0].start();
    expect(await shop.storefront.data(LISTING)).toEqual(listed);
  });

  it('is the same shop after reindex, and passes doctor', async () => {
    expect(await shop.cli(['reindex'])).toMatchObject({ code: 0, stderr: '' });
    expect(await shop.storefront.data(LISTING)).toEqual(listed);
    const { code, stdout } = await shop.cli(['doctor']);
    expect(stdout).toMatch(/^ok +PostgreSQL: .*durable/);
    expect(stdout).not.toContain('FAIL');
    expect(code).toBe(0);
  });

  it('lets nobody but an operator reindex', async () => {
    const headers = { authorization: `Bearer ${await shop.token('staff', 'eve', ['filters'])}` };
    expect((await fetch(`${shop.url}/admin/reindex`, { method: 'POST' })).status).toBe(401);
    expect((await fetch(`${shop.url}/admin/reindex`, { method: 'POST', headers })).status).toBe(
      403,
    );
  });

  it('exits cleanly on SIGTERM', async () => {
    const ended = await Promise.all([...shop.servers, ...shop.workers].map((one) => one.stop()));
    expect(ended.map(({ code }) => code)).toEqual(ended.map(() => 0));
  });
});

describeModes(
  'serve --processes',
  (mode) => {
    it.runIf(process.platform === 'linux')('replaces a process that dies', async () => {
      const shop = await startShop({ mode, servers: 1, workers: 0, args: ['--processes', '2'] });
      const { pid } = shop.servers[0];
      const children = () =>
        readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ').map(Number);
      try {
        await shop.importProducts([lamp]);
        expect(children()).toHaveLength(2);
        // The younger: it may not listen yet, and a port of 0 changes once nobody holds it.
        const victim = children().at(-1);
        process.kill(victim, 'SIGKILL');
        await eventually(() => expect(children().filter((id) => id !== victim)).toHaveLength(2));
        await eventually(async () => expect(await shop.storefront.data(LISTING)).toEqual(listed));
        await eventually(async () => expect((await shop.cli(['doctor'])).code).toBe(0));
        expect((await shop.servers[0].stop()).code).toBe(0);
      } finally {
        await shop.stop();
      }
    });
  },
  ['cluster'],
);

describe('a wrong setting', () => {
  it.each([
    [[], { REDIS_URL: 'redis://127.0.0.1:1' }, 'Not set: DATABASE_URL, AMQP_URL, JWT_SECRET.'],
    [[], { DATABASE_URL: 'mysql://a:hunter2@x/shop' }, 'DATABASE_URL: expected an address that'],
    [[], { LOG_LEVEL: 'loud' }, '(got "loud")'],
    [['--port', 'eighty'], {}, 'Expected a whole number from 0 to 65535.'],
    [['--processes', '2'], {}, '--processes needs a cluster'],
  ])('is named: %j %j', async (args, env, message) => {
    const { code, stderr } = await spawnCommand(['serve', ...args], env).exited;
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/hunter2|\n +at /);
    expect(code).toBe(1);
  });
});
