import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { inChunks } from '../chunks.js';
import { defineScript, type RedisScript } from '../redis-script.js';
import type { EncodedEntry } from './entry.js';

type Row = [lease: string, json: string | null, storedAt: string, lifetimeMs: string];

const KEYS_PER_COMMAND = 250;
const LEASE_MS = 120_000;

// A write needs the lease that was read before its value was loaded. Deleting the entry or the
// epoch voids that lease, and so does any loss of data: there is no tombstone to expire or evict.
const OPEN = `
local token = ARGV[1] .. redis.call('TIME')[2]
redis.call('SET', KEYS[1], token, 'NX')
local epoch, rows = redis.call('GET', KEYS[1]), {}
for i = 2, #KEYS do
  local row = redis.call('HMGET', KEYS[i], 'lease', 'json', 'storedAt', 'lifetimeMs', 'epoch')
  if row[5] ~= epoch then
    redis.call('DEL', KEYS[i])
    redis.call('HSET', KEYS[i], 'lease', token, 'epoch', epoch)
    row = { token, false }
  end
  if not row[2] then redis.call('PEXPIRE', KEYS[i], ARGV[2]) end
  rows[i - 1] = row
end
return rows`;

const STORE = `
for i, key in ipairs(KEYS) do
  local lease, json, storedAt, lifetimeMs, keepMs = unpack(ARGV, i * 5 - 4, i * 5)
  if redis.call('HGET', key, 'lease') == lease then
    redis.call('HSET', key, 'json', json, 'storedAt', storedAt, 'lifetimeMs', lifetimeMs)
    redis.call('PEXPIRE', key, keepMs)
  end
end`;

const EXTEND = `
local row = redis.call('HMGET', KEYS[1], 'storedAt', 'lifetimeMs')
if row[1] == ARGV[1] and tonumber(row[2]) < tonumber(ARGV[2]) then
  redis.call('HSET', KEYS[1], 'lifetimeMs', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
end`;

export interface Opened {
  lease: string;
  entry: EncodedEntry | null;
}

export interface Write extends EncodedEntry {
  key: string;
  lease: string;
  keepMs: number;
}

function inCommands<Item, Answer>(
  items: readonly Item[],
  send: (chunk: Item[]) => Promise<Answer>,
): Promise<Answer[]> {
  return Promise.all(Array.from(inChunks(items, KEYS_PER_COMMAND), (chunk) => send(chunk)));
}

/** The entries that servers share. Every method rejects when Redis is unreachable. */
export class RedisTier {
  readonly #redis: Redis;
  readonly #prefix: string;
  readonly #epochKey: string;
  readonly #open: RedisScript<Row[]>;
  readonly #store: RedisScript<null>;
  readonly #extend: RedisScript<null>;

  constructor(redis: Redis, prefix: string) {
    this.#redis = redis;
    this.#prefix = `${prefix}:entry:`;
    this.#epochKey = `${prefix}:epoch`;
    this.#open = defineScript(redis, 'cacheOpen', OPEN);
    this.#store = defineScript(redis, 'cacheStore', STORE);
    this.#extend = defineScript(redis, 'cacheExtend', EXTEND);
  }

  /** Answers in the order of `keys`. */
  async open(keys: readonly string[]): Promise<Opened[]> {
    const rows = await inCommands(keys, (chunk) => {
      const names = [this.#epochKey, ...chunk.map((key) => this.#prefix + key)];
      return this.#open(names, [randomUUID(), LEASE_MS]);
    });
    return rows.flat().map(([lease, json, storedAt, lifetimeMs]) => ({
      lease,
      entry: json ? { json, storedAt: Number(storedAt), lifetimeMs: Number(lifetimeMs) } : null,
    }));
  }

  async store(writes: readonly Write[]): Promise<void> {
    await inCommands(writes, (chunk) =>
      this.#store(
        chunk.map((write) => this.#prefix + write.key),
        chunk.flatMap((it) => [it.lease, it.json, it.storedAt, it.lifetimeMs, it.keepMs]),
      ),
    );
  }

  async extend(key: string, storedAt: number, lifetimeMs: number, keepMs: number): Promise<void> {
    await this.#extend([this.#prefix + key], [storedAt, lifetimeMs, keepMs]);
  }

  /** Null drops every entry. */
  async drop(keys: readonly string[] | null): Promise<void> {
    const names = keys ? keys.map((key) => this.#prefix + key) : [this.#epochKey];
    await inCommands(names, (chunk) => this.#redis.unlink(chunk));
  }
}
