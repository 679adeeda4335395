import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { spawnCommand } from '../support/command.js';

test('a mistyped data folder is refused, and an earlier export stays whole', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'storegraph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const earlier = join(folder, 'catalog.jsonl');
  writeFileSync(earlier, '{"id":"p1"}');
  for (const command of [['export', earlier], ['doctor'], ['reindex']]) {
    const { code, stdout, stderr } = await spawnCommand(
      [...command, '--data', join(folder, 'typo')],
      {},
    ).exited;
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('There is no shop in')]);
  }
  expect(readFileSync(earlier, 'utf8')).toBe('{"id":"p1"}');
  expect(readdirSync(folder)).toEqual(['catalog.jsonl']);
});
