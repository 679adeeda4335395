import type { Redis } from 'ioredis';

export type RedisScript<Reply> = (keys: string[], args: (string | number)[]) => Promise<Reply>;

/** The client sends the source once for each connection, and its hash from then on. */
export function defineScript<Reply>(redis: Redis, name: string, lua: string): RedisScript<Reply> {
  redis.defineCommand(name, { lua });
  const command: (args: unknown[]) => Promise<Reply> = Reflect.get(redis, name).bind(redis);
  return (keys, args) => command([keys.length, ...keys, ...args]);
}
