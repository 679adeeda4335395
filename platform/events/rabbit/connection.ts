import type { Logger } from 'pino';
import type { Connection } from 'rabbitmq-client';

const FIRST_CONNECTION_WAIT_MS = 3000;

/** Returns even when the broker is down: the outbox holds events until it is back. */
export async function connectRabbit(url: string, log: Logger): Promise<Connection> {
  const { Connection } = await import('rabbitmq-client');
  const amqp = new Connection({ url, noDelay: true, retryLow: 200, retryHigh: 1000 });
  let reported = false;
  amqp.on('connection', () => {
    reported = false;
  });
  amqp.on('error', (error: Error) => {
    if (!reported) log.warn({ reason: error.message }, 'RabbitMQ is unreachable');
    reported = true;
  });
  await amqp.onConnect(FIRST_CONNECTION_WAIT_MS, true).catch(() => {});
  return amqp;
}
