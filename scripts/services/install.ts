import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isRoot } from './account.js';

/** The program is not installed and cannot be, as opposed to one that failed to start. */
export class MicromambaMissingError extends Error {}

// Root runs servers as another user, who cannot read root's home.
const cacheFolder =
  process.env.STOREGRAPH_SERVICES_CACHE ||
  join(isRoot ? '/var/cache' : join(homedir(), '.cache'), 'storegraph-services');

let queue: Promise<unknown> = Promise.resolve();

/** Installs conda-forge packages on first use, and returns the folder that holds their `bin`. */
export function install(packages: readonly string[]): Promise<string> {
  // One at a time, because installations share micromamba's package cache.
  const installed = queue.then(() => installOnce(packages));
  queue = installed.catch(() => {});
  return installed;
}

async function installOnce(packages: readonly string[]): Promise<string> {
  const prefix = join(cacheFolder, packages.join('_').replaceAll('=', '-'));
  const marker = join(prefix, '.installed');
  if (existsSync(marker)) return prefix;

  await mkdir(cacheFolder, { recursive: true });
  await rm(prefix, { recursive: true, force: true });
  await createEnvironment(prefix, packages);
  await writeFile(marker, '');
  return prefix;
}

async function createEnvironment(prefix: string, packages: readonly string[]): Promise<void> {
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  try {
    await promisify(execFile)('micromamba', ['create', ...options, '-p', prefix, ...packages]);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw cause;
    throw new MicromambaMissingError(
      `Cannot install ${packages.join(' and ')}: micromamba is not on the PATH. Install micromamba, ` +
        'or give the addresses of running servers in TEST_DATABASE_URL, TEST_REDIS_URL, ' +
        'TEST_AMQP_URL and TEST_ELASTICSEARCH_URL.',
      { cause },
    );
  }
}
