import { createRemoteJWKSet, type JWTPayload, jwtVerify } from 'jose';
import { z } from 'zod';
import { type Environment, readSettings } from '../config.js';
import { UsageError } from '../errors.js';

const providerSettings = z.object({
  JWKS_URL: z.url({ protocol: /^https?$/ }).optional(),
  JWT_ISSUER: z.string().optional(),
  JWT_AUDIENCE: z.string().optional(),
  JWT_ROLE_CLAIM: z.string().default('role'),
  JWT_PERMISSIONS_CLAIM: z.string().default('permissions'),
});

/** Verifies an identity provider's token, and returns its claims under our own names. */
export type ProviderVerifier = (token: string) => Promise<JWTPayload>;

export function providerVerifier(environment: Environment): ProviderVerifier | null {
  const settings = readSettings(providerSettings, environment);
  const { JWKS_URL: url, JWT_ISSUER: issuer, JWT_AUDIENCE: audience } = settings;
  if (!url) return null;
  if (!issuer || !audience) {
    throw new UsageError(
      "JWKS_URL needs JWT_ISSUER and JWT_AUDIENCE, or other applications' tokens would pass.",
    );
  }
  const keys = createRemoteJWKSet(new URL(url), { timeoutDuration: 2000 });
  return async (token) => {
    const { payload } = await jwtVerify(token, keys, { issuer, audience, requiredClaims: ['exp'] });
    const roles = [payload[settings.JWT_ROLE_CLAIM]].flat();
    return {
      ...payload,
      // Providers have role names of their own, such as `authenticated`: those are shoppers.
      role: ['admin', 'staff', 'partner'].find((role) => roles.includes(role)) ?? 'customer',
      permissions: payload[settings.JWT_PERMISSIONS_CLAIM],
    };
  };
}
