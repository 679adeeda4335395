import { hkdfSync, subtle } from 'node:crypto';
import { decodeProtectedHeader, errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config.js';
import { ClientError } from '../errors.js';
import { type Actor, ANONYMOUS, PERMISSIONS, type Permission, ROLES, type Role } from './actor.js';
import { providerVerifier } from './provider.js';
import { loadSecret } from './secret.js';

const ALGORITHM = 'HS256';
const VERIFIED_TOKENS_BYTES = 32 * 1024 * 1024;
// Bounds how long a token outlives the removal of its key from the provider's set.
const VERIFIED_TOKEN_TTL_MS = 5 * 60_000;

export interface TokenRequest {
  role: Role;
  subject: string;
  permissions?: readonly Permission[];
  lifetimeSeconds: number;
}

/** Verifies our own tokens and, through JWKS, those of an identity provider. */
export interface Identity {
  sign(request: TokenRequest): Promise<string>;
  /** Takes the Authorization header. None is ANONYMOUS; a bad token is UNAUTHENTICATED. */
  authenticate(authorization: string | undefined): Actor | Promise<Actor>;
  /** A stable secret for one purpose, the same on every server. */
  deriveKey(purpose: string): Buffer;
}

function refuse(reason: string): never {
  throw new ClientError('UNAUTHENTICATED', reason);
}

function actorOf(claims: JWTPayload): Actor {
  const role = ROLES.find((known) => known === claims.role);
  if (!role || typeof claims.sub !== 'string' || !/^[^\0]{1,255}$/.test(claims.sub)) {
    refuse('The token needs a known `role` and a `sub` of up to 255 characters.');
  }
  const listed = role === 'staff' && Array.isArray(claims.permissions) ? claims.permissions : [];
  const held = PERMISSIONS.filter((permission) => role === 'admin' || listed.includes(permission));
  const permissions = held.length > 0 ? new Set(held) : ANONYMOUS.permissions;
  return { role, subject: claims.sub, permissions };
}

export async function createIdentity(config: Config): Promise<Identity> {
  const secret = Buffer.from(loadSecret(config));
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await subtle.importKey('raw', secret, hmac, false, ['sign', 'verify']);
  const verifyProvider = providerVerifier(config.environment);
  const verified = new LRUCache<string, { actor: Actor; expiresAtMs: number }>({
    maxSize: VERIFIED_TOKENS_BYTES,
    sizeCalculation: (_entry, header) => header.length + 200,
  });

  async function claimsOf(token: string): Promise<JWTPayload> {
    try {
      if (verifyProvider && decodeProtectedHeader(token).alg !== ALGORITHM) {
        return await verifyProvider(token);
      }
      return (await jwtVerify(token, key, { algorithms: [ALGORITHM], requiredClaims: ['exp'] }))
        .payload;
    } catch (error) {
      const expired = error instanceof errors.JWTExpired;
      return refuse(expired ? 'The token has expired.' : 'The token could not be verified.');
    }
  }

  async function verify(header: string): Promise<Actor> {
    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    const claims = await claimsOf(token ?? refuse('Authorization must read "Bearer TOKEN".'));
    const actor = actorOf(claims);
    const expiresAtMs = Math.min((claims.exp ?? 0) * 1000, Date.now() + VERIFIED_TOKEN_TTL_MS);
    verified.set(header, { actor, expiresAtMs });
    return actor;
  }

  return {
    sign: ({ role, subject, permissions, lifetimeSeconds }) =>
      new SignJWT({ role, permissions })
        .setProtectedHeader({ alg: ALGORITHM })
        .setSubject(subject)
        .setExpirationTime(Math.floor(Date.now() / 1000) + lifetimeSeconds)
        .sign(key),
    authenticate(header) {
      if (!header) return ANONYMOUS;
      const known = verified.get(header);
      return known && known.expiresAtMs > Date.now() ? known.actor : verify(header);
    },
    deriveKey: (purpose) => Buffer.from(hkdfSync('sha256', secret, '', purpose, 32)),
  };
}
