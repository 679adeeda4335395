import { ClientError } from '../errors.js';

export const PERMISSIONS = ['catalog', 'filters', 'orders', 'partners', 'operations'] as const;
export type Permission = (typeof PERMISSIONS)[number];

export const ROLES = ['guest', 'customer', 'partner', 'staff', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface Actor {
  readonly role: Role | 'anonymous';
  /** Null only when anonymous. */
  readonly subject: string | null;
  /** An admin holds all of them, staff those that their token lists, and nobody else any. */
  readonly permissions: ReadonlySet<Permission>;
}

export const ANONYMOUS: Actor = { role: 'anonymous', subject: null, permissions: new Set() };

/** The actor behind commands and background work. */
export const SYSTEM: Actor = {
  role: 'admin',
  subject: 'system',
  permissions: new Set(PERMISSIONS),
};

/** Passes when the actor holds any one of the permissions. */
export function requirePermission(actor: Actor, ...anyOf: Permission[]): void {
  if (anyOf.some((permission) => actor.permissions.has(permission))) return;
  requireAccount(actor);
  throw new ClientError('FORBIDDEN', `This needs the ${anyOf.join(' or ')} permission.`);
}

/** The key of what an actor owns. It holds the role, so equal subjects in two roles share nothing. */
export function requireAccount(actor: Actor): string {
  if (actor.subject === null) {
    throw new ClientError('UNAUTHENTICATED', 'Send a bearer token in the Authorization header.');
  }
  return `${actor.role}:${actor.subject}`;
}
