import { createHmac } from 'node:crypto';
import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';

export const POST_TIMEOUT_MS = 10_000;
export const SECRET_PREFIX = 'whsec_';
export const PRIVATE_ADDRESS =
  'The address is not public. Set WEBHOOK_ALLOW_PRIVATE_ADDRESSES=true to send to it.';

export function isPrivate(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) && ipaddr.process(address).range() !== 'unicast';
}

/** Checks the very addresses that are connected to, so a name cannot change its answer between. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    done(addresses.some(isPrivate) ? new Error(PRIVATE_ADDRESS) : null, found, family);
  });
};

/** Signs as the Standard Webhooks specification does. Rejects unless the answer is a 2xx. */
export function postSigned(
  webhook: { url: string; secret: string },
  { id, body }: { id: string; body: string },
  allowPrivate: boolean,
): Promise<void> {
  const timestamp = Math.floor(Date.now() / 1000);
  const key = Buffer.from(webhook.secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const options = {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
    // A connection of its own: a pooled one may have been opened without the address check.
    agent: false,
    lookup: allowPrivate ? undefined : publicLookup,
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
  };
  return new Promise((resolve, reject) => {
    const url = new URL(webhook.url);
    if (!allowPrivate && isPrivate(url.hostname)) throw new Error(PRIVATE_ADDRESS);
    const request = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
      const status = response.statusCode ?? 0;
      response.destroy();
      if (status >= 200 && status < 300) resolve();
      else reject(new Error(`The answer was HTTP ${status}.`));
    });
    request.on('error', reject).end(body);
  });
}
