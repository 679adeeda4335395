import { createHash } from 'node:crypto';
import type { Counters } from '../statistics/counters.js';

export type Layer = 'MEMORY' | 'REDIS' | 'DATABASE' | 'UPSTREAM';

/** One thing that a source can be asked: its search, one of its feeds, or its enricher. */
export interface Origin<Input, Data> {
  readonly counters: Counters;
  /** A fingerprint of how it is asked and read. Copies made another way are past their shelf life. */
  readonly declaration: string;
  readonly shelfLifeMs: number;
  /** False when a lapsed hot entry is simply read again from its snapshot. */
  readonly refreshes: boolean;
  fetch(input: Input): Promise<Data>;
  tags(input: Input): string[];
  itemIds(data: Data): string[];
}

/** What a source gave, as every layer keeps it. */
export interface Copy<Data = unknown> {
  readonly data: Data;
  readonly fetchedAt: number;
  readonly declaration: string;
}

export interface Reading<Data> {
  readonly copy: Copy<Data>;
  readonly layer: Layer;
  readonly stale: boolean;
}

export function fingerprint(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
