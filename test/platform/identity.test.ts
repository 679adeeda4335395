import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { readConfig } from '#platform/config';
import { createIdentity } from '#platform/identity/identity';

const JWT_SECRET = 'a secret that is only for this test file';
const trusted = { iss: 'https://login.example', aud: 'shop', sub: 'ann' };
let provider;
let keys;
let identity;

const actorOf = async (token) => identity.authenticate(`Bearer ${await token}`);
const issue = (claims, key = keys.privateKey) =>
  new SignJWT({ ...trusted, ...claims })
    .setProtectedHeader({ alg: 'ES256' })
    .setExpirationTime('1h')
    .sign(key);

beforeAll(async () => {
  keys = await generateKeyPair('ES256');
  const keySet = JSON.stringify({ keys: [await exportJWK(keys.publicKey)] });
  // Simulates the identity provider's key endpoint.
  provider = createServer((_request, response) => response.end(keySet)).listen(0, '127.0.0.1');
  await once(provider, 'listening');
  const JWKS_URL = `http://127.0.0.1:${provider.address().port}`;
  const settings = { JWT_SECRET, JWKS_URL, JWT_ISSUER: trusted.iss, JWT_AUDIENCE: trusted.aud };
  identity = await createIdentity(readConfig('.', settings));
});
afterAll(() => provider.close());
afterEach(() => vi.useRealTimers());

it("takes a provider's user for a customer unless the token says more", async () => {
  expect(await actorOf(issue({ role: 'authenticated', permissions: ['orders'] }))).toEqual({
    role: 'customer',
    subject: 'ann',
    permissions: new Set(),
  });
  const staff = await actorOf(issue({ role: ['staff'], permissions: ['filters', 'unheard-of'] }));
  expect(staff.permissions).toEqual(new Set(['filters']));
});

it.each([
  ['another issuer', () => issue({ iss: 'https://other.example' })],
  ['another audience', () => issue({ aud: 'blog' })],
  ['another key', async () => issue({}, (await generateKeyPair('ES256')).privateKey)],
  ['no signature', () => new UnsecuredJWT({ ...trusted, role: 'admin' }).encode()],
  ['no subject', () => issue({ sub: undefined })],
  ['nothing but noise', () => 'not.a.token'],
])('refuses a token with %s', async (_case, token) => {
  await expect(actorOf(token())).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

it('stops accepting a token when it expires, though it was verified before', async () => {
  const token = identity.sign({ role: 'admin', subject: 'root', lifetimeSeconds: 60 });
  expect((await actorOf(token)).role).toBe('admin');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
  await expect(actorOf(token)).rejects.toThrow('The token has expired.');
});

it('does not start with a provider whose issuer and audience are unchecked', async () => {
  const config = readConfig('.', { JWT_SECRET, JWKS_URL: 'https://login.example/keys' });
  await expect(createIdentity(config)).rejects.toThrow('JWT_ISSUER and JWT_AUDIENCE');
});
