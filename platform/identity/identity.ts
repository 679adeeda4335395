import type { Actor, Permission, Role } from './actor.js';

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
