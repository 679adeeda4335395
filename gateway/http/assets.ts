import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { type Answer, sendAnswer } from './answer.js';

const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css' };

/** Reads a file that the build put in the package, by its path from `dist/`. */
export function readBuilt(file: string): Promise<string> {
  return readFile(new URL(`../../${file}`, import.meta.url), 'utf8');
}

export function serveAsset(
  http: FastifyInstance,
  path: string,
  file: string,
  maxAge: number,
): void {
  let answer: Answer | undefined;
  http.get(path, async (request, reply) => {
    answer ??= {
      status: 200,
      headers: { 'content-type': `${TYPES[extname(file)]}; charset=utf-8` },
      body: await readBuilt(file),
      policy: { maxAge, staleAllowed: true },
    };
    sendAnswer(request, reply, { answer, source: 'miss', ageSeconds: 0 });
    return reply;
  });
}
