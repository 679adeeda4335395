import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { isTracing, traced } from './tracing.js';

const COMMAND_TIMEOUT_MS = 1000;
const MAX_RECONNECT_DELAY_MS = 500;

/** Redis is only ever a layer in front of the database: while it is down, commands fail at once. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy: (attempt) => Math.min(attempt * 50, MAX_RECONNECT_DELAY_MS),
  });
  let reported = false;
  redis.on('ready', () => {
    reported = false;
  });
  redis.on('error', (error: Error) => {
    if (!reported) log.warn({ reason: error.message }, 'Redis is unreachable');
    reported = true;
  });
  const send = redis.sendCommand.bind(redis);
  redis.sendCommand = (command, stream) => {
    if (!isTracing()) return send(command, stream);
    return traced(`redis ${command.name}`, {}, async () => send(command, stream));
  };
  // A failure is reported above, and the client keeps trying.
  await redis.connect().catch(() => {});
  return redis;
}
