import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../../bin/storegraph.js', import.meta.url));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Starts the real command line, with no setting but those in `env`. */
export function spawnCommand(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [BIN, ...args], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
      if (process.env.STOREGRAPH_TEST_LOGS) process.stderr.write(text);
    });
  }
  const exited = once(child, 'close').then(([code]) => {
    running.delete(child);
    return { code, ...output };
  });
  const end = (signal) => {
    child.kill(signal);
    return exited;
  };
  return {
    pid: child.pid,
    output,
    exited,
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    /** The match, once the command has printed it. */
    printed: (pattern: RegExp) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => pattern.test(output.stdout) && resolve(pattern.exec(output.stdout));
        child.stdout.on('data', look);
        look();
        exited.then(({ code }) => reject(new Error(`${args[0]} exited ${code}: ${output.stderr}`)));
      }),
  };
}

/** A long-running command that can be stopped, killed and started again, on the same port. */
export async function startProcess(args: string[], env: Record<string, string>) {
  const listens = args[0] !== 'worker' && !args.includes('--port');
  let command: ReturnType<typeof spawnCommand>;
  const process = {
    url: '',
    get pid() {
      return command.pid;
    },
    get output() {
      return command.output;
    },
    printed: (pattern: RegExp) => command.printed(pattern),
    stop: () => command.stop(),
    kill: () => command.kill(),
    async start() {
      const port = process.url ? new URL(process.url).port : '0';
      command = spawnCommand(listens ? [...args, '--port', port] : args, env);
      process.url = (await command.printed(/is ready(?: at (http:\/\/[^/\s]+))?.*\n/))[1] ?? '';
    },
  };
  await process.start();
  return process;
}
