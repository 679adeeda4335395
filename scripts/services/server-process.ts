import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from './recipe.js';

const startTimeoutMs = 180_000;
const stopTimeoutMs = 30_000;

export interface ServerProcess {
  pid: number;
  end(signal: NodeJS.Signals): Promise<void>;
}

/** Starts a server in a process group of its own, and resolves once it takes work. */
export async function launchServer(
  launch: Launch,
  options: SpawnOptions,
  logFile: string,
): Promise<ServerProcess> {
  const log = openSync(logFile, 'a');
  const child = spawn(launch.command, launch.args, {
    ...options,
    env: { ...options.env, ...launch.environment },
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  await once(child, 'spawn');
  const pid = Number(child.pid);
  const crashSignal = (launch.crashSignal ?? 'SIGKILL').slice('SIG'.length);
  const endGroup = onRelease('kill -s "$1" -- "-$2"', [crashSignal, String(pid)]);
  const ended = once(child, 'exit').then(endGroup);

  async function end(signal: NodeJS.Signals): Promise<void> {
    child.kill(signal);
    const impatience = setTimeout(endGroup, stopTimeoutMs);
    await ended;
    clearTimeout(impatience);
    // Where a script started the server, the script's end comes a moment before the server's.
    while (
      await launch.probe().then(
        () => true,
        () => false,
      )
    )
      await sleep(50);
  }

  const deadline = Date.now() + startTimeoutMs;
  for (;;) {
    try {
      await launch.probe();
      return { pid, end };
    } catch (cause) {
      if (child.exitCode === null && !child.signalCode && Date.now() < deadline) {
        await sleep(100);
        continue;
      }
      await endGroup();
      const tail = readFileSync(logFile, 'utf8').slice(-4000);
      throw new Error(`The server for ${launch.url} did not start. Its log ends:\n${tail}`, {
        cause,
      });
    }
  }
}

/**
 * Runs a shell script when the returned function is called, or when this process ends in any way,
 * SIGKILL included: the shell waits for its standard input to close.
 */
export function onRelease(script: string, args: string[]): () => Promise<unknown> {
  const shell = spawn('sh', ['-c', `read -r line; ${script}`, 'sh', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const finished = once(shell, 'exit');
  shell.unref();
  return () => {
    shell.ref();
    shell.stdin.destroy();
    return finished;
  };
}
