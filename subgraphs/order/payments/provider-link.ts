import type { FastifyInstance } from 'fastify';
import type { Platform } from '#platform/platform';
import type { Decision, OrderChanges } from '../orders/order-changes.js';
import { readOrders } from '../orders/order-rows.js';
import { Refusal } from '../support/refusal.js';
import { applyNotice, setRefundStatus } from './payment-decisions.js';
import type { Notice, PaymentProvider } from './provider.js';
import { type ProviderJob, providerWork } from './provider-work.js';

const JOBS_AT_ONCE = 4;
/** With JOBS_AT_ONCE, this keeps a mass expiry within Stripe's rate limit. */
const JOB_PAUSE_MS = 100;

/** Carries the provider's notices to orders, and orders' follow-up work to the provider. */
export class ProviderLink {
  readonly #platform: Platform;
  readonly #provider: PaymentProvider | null;
  readonly #changes: OrderChanges;

  constructor(platform: Platform, provider: PaymentProvider | null, changes: OrderChanges) {
    this.#platform = platform;
    this.#provider = provider;
    this.#changes = changes;
    const handle = async (jobs: ProviderJob[]): Promise<void> => {
      // All of them end before any is retried, so that no job runs beside itself.
      const ended = await Promise.allSettled(jobs.map((job) => this.#run(job)));
      const failed = ended.find((job) => job.status === 'rejected');
      if (failed) throw failed.reason;
    };
    const options = { batchSize: JOBS_AT_ONCE, throttleMs: JOB_PAUSE_MS };
    platform.events.subscribe(providerWork, 'order', handle, options);
  }

  routes(http: FastifyInstance): void {
    const provider = this.#provider;
    if (!provider) return;
    // The signature is of the bytes as they were sent.
    http.removeAllContentTypeParsers();
    http.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
      done(null, body),
    );
    http.post<{ Body?: Buffer }>(
      `/webhooks/${provider.kind.toLowerCase()}`,
      async (request, reply) => {
        const notice = await provider.readWebhook(request.body ?? Buffer.alloc(0), request.headers);
        if (notice === 'forged') return reply.code(400).send('The signature is wrong or too old.');
        // Answered only after the commit: the provider sends it again if we fail.
        if (notice) await this.#hear(notice);
        return reply.code(200).send();
      },
    );
  }

  #hear(notice: Notice): Promise<void> {
    return this.#apply(notice.orderId, (order, moment) => applyNotice(order, notice, moment));
  }

  async #apply(orderId: string, decide: Decision): Promise<void> {
    const outcome = await this.#changes.apply(orderId, decide);
    // Another shop may share the provider's account.
    if (outcome instanceof Refusal && outcome.code !== 'NOT_FOUND')
      throw new Error(outcome.message);
  }

  async #run(job: ProviderJob): Promise<void> {
    if (!this.#provider) throw new Error('This worker has no STRIPE_SECRET_KEY.');
    if ('closeSessionId' in job) {
      const notice = await this.#provider.close(job.closeSessionId);
      return notice ? this.#hear(notice) : undefined;
    }
    const order = (await readOrders(this.#platform.db, [job.orderId])).get(job.orderId);
    const refund = order?.refunds.find(({ id }) => id === job.refundId);
    const payment = order?.payments.find(({ id }) => id === refund?.paymentId);
    if (!order || !refund || !payment) throw new Error(`The refund ${job.refundId} is not stored.`);
    if (refund.status !== 'PENDING') return;
    await this.#provider.refund(order, payment, refund);
    await this.#apply(order.id, (latest) => setRefundStatus(latest, refund.id, 'SENT'));
  }
}
