import { stat } from 'node:fs/promises';

export interface FileState {
  ino: number;
  size: number;
  mtimeMs: number;
}

export async function fileState(path: string): Promise<FileState> {
  const { ino, size, mtimeMs } = await stat(path);
  return { ino, size, mtimeMs };
}

export async function isUnchanged(path: string, before: FileState): Promise<boolean> {
  const now = await fileState(path).catch(() => null);
  return now?.ino === before.ino && now.size === before.size && now.mtimeMs === before.mtimeMs;
}
