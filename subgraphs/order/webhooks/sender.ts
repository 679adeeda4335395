import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, lte, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import { messageOf } from '#platform/log';
import type { Platform } from '#platform/platform';
import { Ticker } from '#platform/ticker';
import { webhookMessages as messages, webhooks } from '../storage/webhook-tables.js';
import { messagesDue } from './messages.js';
import { POST_TIMEOUT_MS, postSigned } from './post.js';

/** About two days in all. */
const RETRY_SECONDS = [1, 5, 30, 300, 1800, 7200, 18_000, 36_000, 50_000, 72_000];
const POSTS_AT_ONCE = 20;
const PAUSE_MS = 50;
const LONGEST_WAIT_MS = 30_000;
const CLAIM_SECONDS = (3 * POST_TIMEOUT_MS) / 1000;

type Webhook = Pick<typeof webhooks.$inferSelect, 'id' | 'url' | 'secret'>;

const inSeconds = (seconds: number): SQL => sql`now() + ${seconds} * interval '1 second'`;

/** Each webhook is sent to on its own, so one that is slow or down holds up no other. */
export class WebhookSender {
  readonly #platform: Platform;
  readonly #allowPrivate: boolean;
  readonly #ticker: Ticker;
  readonly #sending = new Map<string, Promise<void>>();

  constructor(platform: Platform, allowPrivate: boolean) {
    this.#platform = platform;
    this.#allowPrivate = allowPrivate;
    this.#ticker = new Ticker(platform.log, 'webhooks', () => this.#sendWhatIsDue());
    platform.signals.on(messagesDue, () => this.#ticker.wake());
  }

  start(): void {
    this.#ticker.start();
  }

  async stop(): Promise<void> {
    await this.#ticker.stop();
    await Promise.all(this.#sending.values());
  }

  async #sendWhatIsDue(): Promise<number> {
    const { db, log } = this.#platform;
    const { rows } = await db.execute<Webhook & { waitMs: number | null }>(sql`
      select id, url, secret, (
        select extract(epoch from min(due_at) - now())::float8 * 1000
        from ${messages} where webhook_id = webhook.id) as "waitMs"
      from ${webhooks} as webhook`);
    let soonestMs = LONGEST_WAIT_MS;
    for (const { waitMs, ...webhook } of rows) {
      if (waitMs === null || this.#sending.has(webhook.id)) continue;
      if (waitMs > 0) {
        soonestMs = Math.min(soonestMs, waitMs);
        continue;
      }
      const sending = this.#sendBatch(webhook)
        .catch((err) => log.warn({ err }, 'webhook messages are waiting'))
        .then(() => sleep(PAUSE_MS))
        .then(() => {
          this.#sending.delete(webhook.id);
          this.#ticker.wake();
        });
      this.#sending.set(webhook.id, sending);
    }
    return soonestMs;
  }

  async #sendBatch(webhook: Webhook): Promise<void> {
    const { db } = this.#platform;
    const own = eq(messages.webhookId, webhook.id);
    const due = db
      .select({ id: messages.id })
      .from(messages)
      .where(and(own, lte(messages.dueAt, sql`now()`)))
      .orderBy(messages.dueAt)
      .limit(POSTS_AT_ONCE)
      .for('update', { skipLocked: true });
    const claimed = await db
      .update(messages)
      .set({ dueAt: inSeconds(CLAIM_SECONDS) })
      .where(and(own, sql`${messages.id} = any(array(${due}))`))
      .returning({ id: messages.id, body: messages.body, attempts: messages.attempts });
    const posts = await Promise.allSettled(
      claimed.map((message) => postSigned(webhook, message, this.#allowPrivate)),
    );
    const delivered = claimed.filter((_, at) => posts[at]?.status === 'fulfilled');
    await db.delete(messages).where(
      and(
        own,
        isAnyOf(
          messages.id,
          delivered.map(({ id }) => id),
        ),
      ),
    );
    for (const [at, { id, attempts }] of claimed.entries()) {
      const post = posts[at];
      if (post?.status !== 'rejected') continue;
      const retrySeconds = RETRY_SECONDS[attempts];
      const dueAt = retrySeconds === undefined ? null : inSeconds(retrySeconds);
      await db
        .update(messages)
        .set({ attempts: attempts + 1, error: messageOf(post.reason), dueAt })
        .where(and(own, eq(messages.id, id)));
    }
  }
}
