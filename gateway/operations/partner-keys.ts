import { createHash, randomBytes } from 'node:crypto';
import { desc, eq, isNull, lt, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { HotCache } from '#platform/cache/hot-cache';
import type { Database } from '#platform/database/database';
import { ClientError, type UserError } from '#platform/errors';
import { type Actor, ANONYMOUS, requirePermission } from '#platform/identity/actor';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import { type Page, type PageArguments, serialNumber } from '#platform/paging';
import type { Platform } from '#platform/platform';
import type { Credential } from '../access.js';
import type { PartnerKeyInput } from './generated/resolvers.js';
import { readPage } from './paging.js';
import { partnerKeys } from './storage/operations-tables.js';

export type PartnerKeyRow = typeof partnerKeys.$inferSelect;

interface Payload {
  partnerKey?: PartnerKeyRow;
  secret?: string;
  userErrors: UserError[];
}

const SECRET_START = 'sgp_';
const PREFIX_LENGTH = 10;
const MAX_NAME_LENGTH = 200;
const MAX_ACTIVE_KEYS = 10_000;
const ACTIVE = 'active';

// A secret is 256 random bits, so a fast hash protects it as well as a slow one would.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export function partnerSecretIn(authorization: string | undefined): string | undefined {
  if (!authorization?.includes(SECRET_START)) return undefined;
  return /^Bearer +(sgp_\S+)$/i.exec(authorization)?.[1];
}

function problemsWith({ name, scopes, rateLimitPerMinute }: PartnerKeyInput): UserError[] {
  const { length } = name.trim();
  const problems = {
    name:
      (length === 0 || length > MAX_NAME_LENGTH) &&
      `A name has 1 to ${MAX_NAME_LENGTH} characters.`,
    scopes: !scopes?.length && 'A key needs at least one scope.',
    rateLimitPerMinute: (rateLimitPerMinute ?? 1) < 1 && 'The limit must be at least 1.',
  };
  return Object.entries(problems).flatMap(([field, message]) =>
    message ? [{ code: 'INVALID', message, field: ['input', field] }] : [],
  );
}

function settingsOf({ name, scopes, rateLimitPerMinute }: PartnerKeyInput) {
  return {
    name: name.trim(),
    scopes: [...new Set(scopes)],
    rateLimitPerMinute: rateLimitPerMinute ?? null,
  };
}

export class PartnerKeys {
  readonly #db: Database;
  /** All active keys as one entry, so that a wrong secret never costs a query. */
  readonly #cache: HotCache<Map<string, Credential>>;

  constructor(platform: Platform) {
    this.#db = platform.db;
    this.#cache = new HotCache(platform, {
      name: 'partner-keys',
      maxBytes: 1024 * 1024,
      sizeOf: () => 1,
      lifetimeMs: 60_000,
      memoryOnly: true,
    });
  }

  authenticate(secret: string): MaybePromise<Credential> {
    return chain(
      this.#cache.get(ACTIVE, () => this.#loadActive()),
      (byHash) => {
        const credential = byHash.get(hashOf(secret));
        if (credential) return credential;
        throw new ClientError('UNAUTHENTICATED', 'The partner key is unknown or revoked.');
      },
    );
  }

  list(actor: Actor, page: PageArguments): Promise<Page<PartnerKeyRow>> {
    requirePermission(actor, 'partners');
    return readPage(page, (limit, afterId) =>
      this.#db
        .select()
        .from(partnerKeys)
        .where(afterId === undefined ? undefined : lt(partnerKeys.id, afterId))
        .orderBy(desc(partnerKeys.id))
        .limit(limit),
    );
  }

  async create(actor: Actor, input: PartnerKeyInput): Promise<Payload> {
    requirePermission(actor, 'partners');
    const userErrors = problemsWith(input);
    if ((await this.#db.$count(partnerKeys, isNull(partnerKeys.revokedAt))) >= MAX_ACTIVE_KEYS) {
      userErrors.push({
        code: 'TOO_MANY_KEYS',
        message: `A shop has at most ${MAX_ACTIVE_KEYS} keys. Revoke some.`,
      });
    }
    if (userErrors.length > 0) return { userErrors };
    const secret = SECRET_START + randomBytes(32).toString('base64url');
    const [partnerKey] = await this.#db
      .insert(partnerKeys)
      .values({
        ...settingsOf(input),
        prefix: secret.slice(0, PREFIX_LENGTH),
        secretHash: hashOf(secret),
      })
      .returning();
    await this.#cache.clear();
    return { partnerKey, secret, userErrors };
  }

  async update(actor: Actor, id: string, input: PartnerKeyInput): Promise<Payload> {
    requirePermission(actor, 'partners');
    const userErrors = problemsWith(input);
    return userErrors.length > 0 ? { userErrors } : this.#change(id, settingsOf(input));
  }

  revoke(actor: Actor, id: string): Promise<Payload> {
    requirePermission(actor, 'partners');
    return this.#change(id, { revokedAt: sql`coalesce(${partnerKeys.revokedAt}, now())` });
  }

  close(): void {
    this.#cache.close();
  }

  async #change(id: string, changes: PgUpdateSetSource<typeof partnerKeys>): Promise<Payload> {
    const [partnerKey] = await this.#db
      .update(partnerKeys)
      .set(changes)
      .where(eq(partnerKeys.id, serialNumber(id) ?? 0))
      .returning();
    if (!partnerKey) {
      return { userErrors: [{ code: 'NOT_FOUND', message: 'No key has this id.', field: ['id'] }] };
    }
    await this.#cache.clear();
    return { partnerKey, userErrors: [] };
  }

  async #loadActive(): Promise<Map<string, Credential>> {
    const rows = await this.#db.select().from(partnerKeys).where(isNull(partnerKeys.revokedAt));
    return new Map(
      rows.map(({ id, secretHash, scopes, rateLimitPerMinute }) => {
        const actor: Actor = { ...ANONYMOUS, role: 'partner', subject: `key-${id}` };
        return [secretHash, { actor, scopes, requestsPerMinute: rateLimitPerMinute }];
      }),
    );
  }
}
