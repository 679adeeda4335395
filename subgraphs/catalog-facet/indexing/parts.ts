import { createHash } from 'node:crypto';
import { compress, pack, unpack } from './pack.js';

/** Stands for a chunk's number in the parts that belong to no chunk: `settings` and `sales`. */
export const SHOP = -1;

/** Names one piece of the index, as of one version. */
export interface PartHead {
  chunk: number;
  name: string;
  version: number;
  digest: string;
}

export interface StoredPart extends PartHead {
  data: Buffer;
}

export function partKey({ chunk, name }: Pick<PartHead, 'chunk' | 'name'>): string {
  return `${chunk}:${name}`;
}

/** Null when the value has the digest that is already stored. */
export function encodePart(
  value: unknown,
  storedDigest: string | undefined,
): Pick<StoredPart, 'digest' | 'data'> | null {
  const packed = pack(value);
  const digest = createHash('sha1').update(packed.json).update(packed.arrays).digest('base64');
  if (digest === storedDigest) return null;
  return { digest, data: compress(packed) };
}

export function decodePart({ data }: StoredPart): unknown {
  return unpack(data);
}
