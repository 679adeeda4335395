import { randomBytes, randomUUID } from 'node:crypto';
import { count, eq, max, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import type { OrderEventKind } from '../orders/order.js';
import { webhookMessages as messages, webhooks } from '../storage/webhook-tables.js';
import { checked, httpUrl, isUuid } from '../support/input.js';
import { invalid, notFound, Refusal } from '../support/refusal.js';
import { messagesDue } from './messages.js';
import { isPrivate, PRIVATE_ADDRESS, SECRET_PREFIX } from './post.js';

const MAX_WEBHOOKS = 20;

export interface Webhook {
  id: string;
  url: string;
  events: OrderEventKind[];
  waiting: number;
  failed: number;
  lastError: string | null;
}

const address = z.object({ url: httpUrl });

export class Webhooks {
  readonly #platform: Platform;
  readonly #allowPrivate: boolean;

  constructor(platform: Platform, allowPrivate: boolean) {
    this.#platform = platform;
    this.#allowPrivate = allowPrivate;
  }

  async list(actor: Actor): Promise<Webhook[]> {
    requirePermission(actor, 'orders');
    const { id, url, events } = webhooks;
    const failed = sql`count(${messages.id}) - count(${messages.dueAt})`.mapWith(Number);
    return this.#platform.db
      .select({
        id,
        url,
        events,
        waiting: count(messages.dueAt),
        failed,
        lastError: max(messages.error),
      })
      .from(webhooks)
      .leftJoin(messages, eq(messages.webhookId, id))
      .groupBy(id)
      .orderBy(webhooks.createdAt);
  }

  async create(
    actor: Actor,
    input: { url: string; events?: OrderEventKind[] | null },
  ): Promise<(Webhook & { secret: string }) | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(address, input);
    if (wanted instanceof Refusal) return wanted;
    if (!this.#allowPrivate && isPrivate(new URL(wanted.url).hostname)) {
      return invalid(PRIVATE_ADDRESS, 'url');
    }
    const { db } = this.#platform;
    if ((await db.$count(webhooks)) >= MAX_WEBHOOKS) {
      return invalid(`A shop has at most ${MAX_WEBHOOKS} webhooks.`);
    }
    const secret = SECRET_PREFIX + randomBytes(32).toString('base64');
    const webhook = {
      id: randomUUID(),
      url: wanted.url,
      events: [...new Set(input.events)],
      secret,
    };
    await db.insert(webhooks).values(webhook);
    return { ...webhook, waiting: 0, failed: 0, lastError: null };
  }

  async delete(actor: Actor, id: string): Promise<Refusal | null> {
    requirePermission(actor, 'orders');
    if (!isUuid(id)) return notFound('webhook');
    const { rowCount } = await this.#platform.db.delete(webhooks).where(eq(webhooks.id, id));
    return rowCount ? null : notFound('webhook');
  }

  async replay(actor: Actor, id: string): Promise<number | Refusal> {
    requirePermission(actor, 'orders');
    const { db, signals } = this.#platform;
    if (!isUuid(id) || !(await db.$count(webhooks, eq(webhooks.id, id))))
      return notFound('webhook');
    const { rowCount } = await db
      .update(messages)
      .set({ attempts: 0, dueAt: sql`now()` })
      .where(eq(messages.webhookId, id));
    signals.send(messagesDue, null);
    return rowCount ?? 0;
  }
}
