import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { AsyncMessage, Connection } from 'rabbitmq-client';
import { messageOf } from '../../log.js';
import type { QueueDeclaration } from './queue.js';

export interface QueueMessage {
  body: string;
  headers: Record<string, unknown>;
}

export interface BatchConsumerOptions {
  queue: QueueDeclaration;
  batchSize: number;
  log: Logger;
  /** Throw only for an outage: the same batch is then offered again until it succeeds. */
  handle(messages: QueueMessage[]): Promise<void>;
}

const OUTAGE_PAUSE_MS = 500;
const ACKNOWLEDGE = 0;
const REQUEUE = 1;

function read({ body, headers = {} }: AsyncMessage): QueueMessage {
  // The client has already parsed a body whose content type says JSON.
  const isRaw = Buffer.isBuffer(body) || typeof body === 'string';
  return { body: isRaw ? body.toString() : JSON.stringify(body), headers };
}

/** Hands over whatever has arrived, a batch at a time, and acknowledges only what was handled. */
export function consumeBatches(
  amqp: Connection,
  { queue, batchSize, log, handle }: BatchConsumerOptions,
): { close(): Promise<void> } {
  const waiting: { message: QueueMessage; settle(status: number): void }[] = [];
  let draining = false;
  let closing = false;

  async function handleUntilDone(messages: QueueMessage[]): Promise<number> {
    while (!closing) {
      try {
        await handle(messages);
        return ACKNOWLEDGE;
      } catch (error) {
        log.warn({ queue: queue.queue, reason: messageOf(error) }, 'messages are waiting');
        await sleep(OUTAGE_PAUSE_MS);
      }
    }
    return REQUEUE;
  }

  async function drain(): Promise<void> {
    draining = true;
    // Lets the rest of what the socket has delivered join the batch.
    await nextTurn();
    while (waiting.length > 0) {
      const batch = waiting.splice(0, batchSize);
      const status = await handleUntilDone(batch.map(({ message }) => message));
      for (const { settle } of batch) settle(status);
    }
    draining = false;
  }

  const consumer = amqp.createConsumer(
    { queue: queue.queue, queueOptions: queue, qos: { prefetchCount: batchSize * 2 } },
    (message) =>
      new Promise<number>((settle) => {
        waiting.push({ message: read(message), settle });
        if (!draining) void drain();
      }),
  );
  consumer.on('error', (error) => {
    log.warn({ queue: queue.queue, reason: messageOf(error) }, 'a consumer is reconnecting');
  });
  return {
    close() {
      closing = true;
      return consumer.close();
    },
  };
}
