import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { isInstalled } from '../support/programs.js';

const COMMITS = 20;
const script = (folder) => `
  import { accessSync } from 'node:fs';
  import { readConfig } from '${new URL('../../dist/platform/config.js', import.meta.url)}';
  import { openPlatform } from '${new URL('../../dist/platform/open-platform.js', import.meta.url)}';
  const { db, close } = await openPlatform(readConfig(${JSON.stringify(folder)}, {}));
  await db.$client.query('create table notes (n int)');
  const mark = () => accessSync(${JSON.stringify(join(folder, 'secret'))});
  mark();
  for (let n = 0; n < ${COMMITS}; n++) await db.$client.query('insert into notes values (1)');
  mark();
  await close();`;

// A crash of the process alone would not show a missing sync, so this watches the system calls.
it.runIf(isInstalled('strace'))('syncs the embedded log to disk at every commit', () => {
  const folder = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [program, trace] = [join(folder, 'commit.mjs'), join(folder, 'trace')];
  writeFileSync(program, script(folder));
  const watched = ['-f', '-y', '--seccomp-bpf', '-e', 'trace=fsync,/access', '-o', trace];
  execFileSync('strace', [...watched, process.execPath, program], { timeout: 100_000 });
  const duringCommits = readFileSync(trace, 'utf8')
    .split(/access.*secret.*/)
    .at(-2);
  expect(duringCommits.match(/fsync\(.*pg_wal/g).length).toBeGreaterThanOrEqual(COMMITS);
});
