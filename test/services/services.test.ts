import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { MicromambaMissingError, startService } from '../../scripts/services/index.js';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';

const COMMAND = ['--import', 'tsx', 'scripts/services/main.ts', 'postgres'];

const postgres = await startService('postgres').catch((error) => {
  if (!(error instanceof MicromambaMissingError) || process.env.CI) throw error;
});

test.runIf(postgres)('a server keeps its address and its data through a crash', async () => {
  onTestFinished(() => postgres.stop());
  await querySql(postgres.url, 'create table kept as select 7 as number');
  await postgres.kill();
  await expect(querySql(postgres.url, 'select 1')).rejects.toThrow(/ECONNREFUSED/);
  await postgres.start();
  const rows = await querySql(
    postgres.url,
    `select number, current_setting('fsync') as fsync from kept`,
  );
  expect(rows).toEqual([{ number: 7, fsync: 'on' }]);
});

test.runIf(postgres).each(['SIGINT', 'SIGKILL'])(
  '%s leaves no server and no data behind',
  async (signal) => {
    const command = spawn(process.execPath, COMMAND);
    onTestFinished(() => void command.kill());
    const [line] = await once(command.stdout, 'data');
    const url = /^export TEST_DATABASE_URL=(\S+)/.exec(String(line))[1];
    const [{ data_directory: folder }] = await querySql(url, 'show data_directory');
    expect(existsSync(folder)).toBe(true);

    command.kill(signal);
    await once(command, 'exit');
    await eventually(() => expect(querySql(url, 'select 1')).rejects.toThrow(/ECONNREFUSED/));
    await eventually(() => expect(existsSync(folder)).toBe(false));
  },
);

test('without micromamba, says what to install or set', async () => {
  const empty = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
  onTestFinished(() => rmSync(empty, { recursive: true }));
  const env = { PATH: empty, STOREGRAPH_SERVICES_CACHE: empty };
  await expect(promisify(execFile)(process.execPath, COMMAND, { env })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/micromamba is not on the PATH.*TEST_DATABASE_URL/),
  });
});
