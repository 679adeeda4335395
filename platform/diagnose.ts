import type { Redis } from 'ioredis';
import type { Connection } from 'rabbitmq-client';
import type { Database } from './database/database.js';
import type { Events } from './events/events.js';
import { messageOf } from './log.js';
import type { Platform } from './platform.js';
import type { Finding } from './subgraph.js';

const STALLED_AFTER_SECONDS = 120;

/** A check that throws is a finding too. */
export async function failSafely(
  subject: string,
  advice: string,
  check: () => Promise<Finding[]>,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [{ subject, ok: false, message: `${messageOf(error).replace(/\.$/, '')}. ${advice}` }];
  }
}

async function checkDatabase(db: Database): Promise<string> {
  const { rows } = await db.$client.query(`select current_setting('server_version') as version,
    current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable`);
  if (!rows[0].durable) throw new Error('A crash could lose confirmed orders');
  return `version ${rows[0].version}, commits are durable`;
}

async function checkRedis(redis: Redis): Promise<string> {
  if (redis.status !== 'ready') throw new Error('Unreachable');
  return `version ${/redis_version:(\S+)/.exec(await redis.info('server'))?.[1]}`;
}

async function checkRabbit(amqp: Connection): Promise<string> {
  if (!amqp.ready) throw new Error('Unreachable, or blocking publishers');
  return 'accepting messages';
}

async function checkBacklog(events: Events): Promise<string> {
  const queues = await events.queues();
  const stalled = queues.filter((queue) => queue.oldestSeconds > STALLED_AFTER_SECONDS);
  if (stalled.length > 0) {
    const topics = stalled.map((queue) => queue.topic).join(', ');
    throw new Error(`Events of ${topics} have waited over ${STALLED_AFTER_SECONDS} s`);
  }
  return `${queues.reduce((sum, queue) => sum + queue.waiting, 0)} waiting`;
}

async function checkDeadLetters(events: Events): Promise<string> {
  const [dead] = await events.deadLetters({ first: 1 });
  if (dead) throw new Error(`An event of ${dead.topic} failed every attempt: ${dead.error}`);
  return 'none';
}

export async function diagnoseServices(platform: Platform): Promise<Finding[]> {
  const { db, replica, redis, amqp, events } = platform;
  const durability = 'Check that it runs, with fsync and synchronous_commit on.';
  const checks: [subject: string, advice: string, check: (() => Promise<string>) | null][] = [
    ['PostgreSQL', durability, () => checkDatabase(db)],
    ['Read replica', durability, replica === db ? null : () => checkDatabase(replica)],
    ['Redis', 'Start it, or correct REDIS_URL.', redis && (() => checkRedis(redis))],
    ['RabbitMQ', 'Check its alarms, and AMQP_URL.', amqp && (() => checkRabbit(amqp))],
    ['Events', 'Check that a worker runs, and read its log.', () => checkBacklog(events)],
    [
      'Dead letters',
      'Mend the cause, then replay them in the console.',
      () => checkDeadLetters(events),
    ],
  ];
  const findings = checks.map(([subject, advice, check]) =>
    failSafely(subject, advice, async () =>
      check ? [{ subject, ok: true, message: await check() }] : [],
    ),
  );
  return (await Promise.all(findings)).flat();
}
