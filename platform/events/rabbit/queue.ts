export interface QueueDeclaration {
  queue: string;
  durable: true;
  arguments: Record<string, unknown>;
}

/** A durable, replicated queue. Its publishers and consumers must all declare it alike. */
export function quorumQueue(queue: string, extra: Record<string, unknown> = {}): QueueDeclaration {
  // By default RabbitMQ 4 drops a message after 20 deliveries.
  const base = { 'x-queue-type': 'quorum', 'x-delivery-limit': -1 };
  return { queue, durable: true, arguments: { ...base, ...extra } };
}
