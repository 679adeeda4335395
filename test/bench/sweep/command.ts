import assert from 'node:assert/strict';
import { spawnCommand } from '../../support/command.js';
import { type Case, type Turn, timed } from './case.js';
import { settle, whileBrowsing } from './requests.js';

export interface Command extends Omit<Case, 'time'> {
  /** Untimed. Writes what the command reads, and returns the arguments that follow its name. */
  given?(turn: Turn): string[] | Promise<string[]>;
  check?(stdout: string, turn: Turn): unknown;
  /** For a command that keeps running: timed until it prints this, and then stopped. */
  readyAt?: RegExp;
  /** Also times the background work that it causes. */
  settles?: boolean;
  browsing?: boolean;
}

async function timeCommand(command: Command, args: string[], turn: Turn) {
  const { check, readyAt, settles } = command;
  const [ms, running] = await timed(async () => {
    const child = spawnCommand(args, turn.shop.env);
    turn.signal.addEventListener('abort', child.kill);
    await (readyAt ? child.printed(readyAt) : child.exited);
    return child;
  });
  const { code, stdout, stderr } = await running.stop();
  if (!readyAt) assert.equal(code, 0, stderr + stdout);
  const [settlingMs] = settles ? await timed(() => settle(turn)) : [];
  if (check) assert(await check(stdout, turn), `Wrong output: ${stdout}`);
  return { '': ms, ...(settles && { 'until settled': ms + settlingMs }) };
}

/** Each is named by its command line, and then by its shape after a comma. */
export function commands(defaults: Partial<Command>, list: Command[]): Case[] {
  return list.map((own) => {
    const command = { ...defaults, ...own };
    const words = command.name.split(',')[0].split(' ');
    return {
      ...command,
      name: `storegraph ${command.name}`,
      covers: [`command ${words[0]}`],
      async time(turn) {
        const args = [...words, ...((await command.given?.(turn)) ?? [])];
        const work = () => timeCommand(command, args, turn);
        return command.browsing ? whileBrowsing(turn, work) : work();
      },
    };
  });
}
