import { type Actor, type Permission, requirePermission } from '#platform/identity/actor';

/** Those who write rules or handle orders need to see drafts and saved figures too. */
const READERS: Permission[] = ['catalog', 'filters', 'orders'];

export function isBackOffice({ permissions }: Actor): boolean {
  return permissions.size > 0 && READERS.some((permission) => permissions.has(permission));
}

export function requireBackOffice(actor: Actor): void {
  requirePermission(actor, ...READERS);
}
