import { randomBytes } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { ClientError } from '#platform/errors';
import type { Platform } from '#platform/platform';

export const CODE_MINUTES = 15;
const SESSION_HOURS = 12;
const signInRequest = z.object({ code: z.string().max(100) });

/** Code to subject. A shop without Redis is one process, so memory serves. */
const localCodes = new LRUCache<string, string>({ max: 100, ttl: CODE_MINUTES * 60_000 });

/** The code goes in the fragment, which a browser sends to no server, proxy or referrer. */
export async function consoleLink(
  platform: Platform,
  url: string,
  subject: string,
): Promise<string> {
  const code = randomBytes(24).toString('base64url');
  const key = platform.redisKey('console-code', code);
  // With Redis down the link still works here, and the server still starts.
  const shared = await platform.redis?.set(key, subject, 'EX', CODE_MINUTES * 60).catch(() => null);
  if (!shared) localCodes.set(code, subject);
  return `${url}/console/#code=${code}`;
}

async function redeem(platform: Platform, code: string): Promise<string | null | undefined> {
  const subject = localCodes.get(code);
  localCodes.delete(code);
  return subject ?? platform.redis?.getdel(platform.redisKey('console-code', code));
}

export function consoleSignInRoute(http: FastifyInstance, platform: Platform): void {
  http.post('/admin/console-session', async ({ body }, reply) => {
    const code = signInRequest.safeParse(body).data?.code;
    const subject = code && (await redeem(platform, code));
    if (!subject) throw new ClientError('UNAUTHENTICATED', 'The code is used, expired or unknown.');
    const lifetimeSeconds = SESSION_HOURS * 3600;
    reply.header('cache-control', 'no-store');
    return { token: await platform.identity.sign({ role: 'admin', subject, lifetimeSeconds }) };
  });
}
