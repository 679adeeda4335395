import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'storegraph.console.token';
const listeners = new Set<() => void>();

/** Kept in session storage, so closing the tab signs out. */
export function adminToken(): string | null {
  return sessionStorage.getItem(STORAGE_KEY);
}

export function setAdminToken(token: string | null): void {
  if (token === null) sessionStorage.removeItem(STORAGE_KEY);
  else sessionStorage.setItem(STORAGE_KEY, token);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSignedIn(): boolean {
  return useSyncExternalStore(subscribe, adminToken) !== null;
}
