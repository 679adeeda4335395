import { execFileSync } from 'node:child_process';

export interface Account {
  uid?: number;
  gid?: number;
}

export const isRoot = process.getuid?.() === 0;

/** PostgreSQL and OpenSearch refuse to run as root, so root runs every server as `nobody`. */
export function serverAccount(): Account {
  if (!isRoot) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
