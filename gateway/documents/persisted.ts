import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { UsageError } from '#platform/errors';
import { Refusal } from '../errors.js';

const MAX_CHARACTERS = 4_000_000;
const MAX_DOCUMENT_CHARACTERS = 100_000;
const ENTRY_CHARACTERS = 200;

const manifest = z.union([
  z
    .object({ operations: z.array(z.object({ id: z.string(), body: z.string() })) })
    .transform(({ operations }) => operations.map(({ id, body }) => [id, body] as const)),
  z.record(z.string(), z.string()).transform((byId) => Object.entries(byId)),
]);

/** Reads Apollo's persisted query manifest, or GraphQL Code Generator's map from id to document. */
export function readTrustedDocuments(path: string): Map<string, string> {
  try {
    const entries = manifest.parse(JSON.parse(readFileSync(path, 'utf8')));
    const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
    return new Map(
      entries.flatMap(([id, text]) => [id, sha256(text)].map((key) => [key, text] as const)),
    );
  } catch (error) {
    const reason =
      error instanceof z.ZodError ? 'expected a map from id to document' : (error as Error).message;
    throw new UsageError(`TRUSTED_DOCUMENTS: cannot read ${path}: ${reason}`);
  }
}

/** Documents by hash: those that clients have registered, or else only the trusted ones. */
export class PersistedDocuments {
  readonly #trusted: ReadonlyMap<string, string> | undefined;
  readonly #allowed: ReadonlySet<string> | undefined;
  readonly #registered = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    maxEntrySize: MAX_DOCUMENT_CHARACTERS,
    sizeCalculation: (text) => text.length + ENTRY_CHARACTERS,
  });

  constructor(trusted?: ReadonlyMap<string, string>) {
    this.#trusted = trusted;
    this.#allowed = trusted && new Set(trusted.values());
  }

  find(hash: string): string | undefined {
    return (this.#trusted ?? this.#registered).get(hash);
  }

  register(hash: string, text: string): void {
    if (!this.#trusted) this.#registered.set(hash, text);
  }

  checkAllowed(text: string): void {
    if (!this.#allowed || this.#allowed.has(text)) return;
    throw new Refusal(
      400,
      'DOCUMENT_NOT_TRUSTED',
      'This endpoint runs only its trusted documents.',
    );
  }
}
