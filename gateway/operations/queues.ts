import { ClientError } from '#platform/errors';
import type { DeadLetter, Events, QueueDepth } from '#platform/events/events';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { type Page, type PageArguments, serialNumber } from '#platform/paging';
import { MAX_PAGE_SIZE, readPage } from './paging.js';

export class Queues {
  readonly #events: Events;

  constructor(events: Events) {
    this.#events = events;
  }

  depths(actor: Actor): Promise<QueueDepth[]> {
    requirePermission(actor, 'operations');
    return this.#events.queues();
  }

  deadLetters(actor: Actor, page: PageArguments): Promise<Page<DeadLetter>> {
    requirePermission(actor, 'operations');
    return readPage(page, (first, afterId) => this.#events.deadLetters({ first, afterId }));
  }

  async replay(actor: Actor, ids: readonly string[] | null | undefined): Promise<number> {
    requirePermission(actor, 'operations');
    if (!ids) return this.#events.replay();
    if (ids.length > MAX_PAGE_SIZE) {
      throw new ClientError('BAD_USER_INPUT', `\`ids\` holds at most ${MAX_PAGE_SIZE} ids.`);
    }
    const known = ids.flatMap((id) => serialNumber(id) ?? []);
    return known.length > 0 ? this.#events.replay(known) : 0;
  }
}
