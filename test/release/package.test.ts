import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/services/index.js';
import { install } from '../../scripts/services/install.js';
import { eventually } from '../support/eventually.js';

const INSTALL_TIMEOUT_MS = 600_000;
const run = promisify(execFile);
const runtimes = {
  [`Node ${process.versions.node}`]: async () => dirname(process.execPath),
  'Node 24 from conda-forge': async () => join(await install(['nodejs=24']), 'bin'),
};

// It installs from the registry, so only `npm run test:package` runs it.
describe.runIf(process.env.STOREGRAPH_TEST_PACKAGE)('the packed tarball', () => {
  let folder;
  let project;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'storegraph-package-'));
    project = join(folder, 'shop');
    mkdirSync(project);
    await run('npm', ['pack', '--pack-destination', folder]);
    const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
    await run('npm', ['install', '--prefix', project, join(folder, tarball)]);
    writeFileSync(join(project, 'mugs.csv'), 'ID;Name;Price\nm1;Zqx mug;12,50\nm2;Zqx cup;9,90\n');
  }, INSTALL_TIMEOUT_MS);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it.each(Object.keys(runtimes))('serves the demo and imports a file on %s', async (runtime) => {
    const PATH = [await runtimes[runtime](), process.env.PATH].join(delimiter);
    const data = mkdtempSync(join(folder, 'data-'));
    const options = { cwd: project, env: { PATH, HOME: folder, STOREGRAPH_DATA: data } };
    const url = `http://127.0.0.1:${await freePort()}`;
    const serve = ['--no', 'storegraph', 'serve', '--demo', '--port', new URL(url).port];
    // A group of its own, because npx does not pass signals on to the server.
    const server = spawn('npx', serve, { ...options, detached: true });
    server.stdout.resume();
    server.stderr.resume();
    onTestFinished(async () => {
      process.kill(-server.pid, 'SIGKILL');
      await once(server, 'close');
    });
    await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200), 90_000);

    await run('npx', ['--no', 'storegraph', 'import', 'mugs.csv'], options);
    const query = '{ all: browse { totalCount } mugs: browse(search: "zqx") { totalCount } }';
    const headers = { 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify({ query }) };
    const { data: listed } = await (await fetch(`${url}/graphql`, request)).json();
    expect(listed.mugs.totalCount).toBe(2);
    expect(listed.all.totalCount).toBeGreaterThan(1000);

    for (const path of ['/', '/console/', '/graphql']) {
      const page = await (await fetch(url + path, { headers: { accept: 'text/html' } })).text();
      const script = new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], url + path);
      expect(script.origin).toBe(url);
      expect((await fetch(script)).headers.get('content-type')).toContain('javascript');
    }
  });
});
