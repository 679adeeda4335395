import type { Topic } from '#platform/events/events';
import type { Order } from '../orders/order.js';

export type ProviderJob = { orderId: string } & ({ closeSessionId: string } | { refundId: string });

export const providerWork: Topic<ProviderJob> = {
  name: 'order.provider-work',
  consumers: ['order'],
};

/** The calls to the provider that a change makes necessary. They run after its commit. */
export function providerJobs(before: Order, after: Order): ProviderJob[] {
  const orderId = after.id;
  const closing = after.payments.flatMap(({ status, sessionId }, at) => {
    const justClosed = status === 'CLOSED' && before.payments[at]?.status !== 'CLOSED';
    return justClosed && sessionId ? [{ orderId, closeSessionId: sessionId }] : [];
  });
  const refunding = after.refunds
    .slice(before.refunds.length)
    .filter(({ status }) => status === 'PENDING')
    .map(({ id }) => ({ orderId, refundId: id }));
  return [...closing, ...refunding];
}
