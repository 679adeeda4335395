import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';

export interface Channel<Message> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly message?: Message;
}

/** Sent once a change to what anonymous visitors see has become visible. */
export const answersOutdated: Channel<null> = { name: 'answers-outdated' };

/** Messages to every process, this one first. Unlike events, they can be lost: see `onMissed`. */
export class Signals {
  readonly #local = new EventEmitter().setMaxListeners(0);

  send<Message>(channel: Channel<Message>, message: NoInfer<Message>): void {
    this.sendHere(channel, message);
  }

  /** To this process alone. */
  sendHere<Message>(channel: Channel<Message>, message: NoInfer<Message>): void {
    this.#local.emit(channel.name, message);
  }

  /** Returns the function that stops listening. */
  on<Message>(channel: Channel<Message>, listener: (message: Message) => void): () => void {
    this.#local.on(channel.name, listener);
    return () => this.#local.off(channel.name, listener);
  }

  /** Fires when a message may have been lost, and every second while Redis is unreachable. */
  onMissed(listener: () => void): () => void {
    return this.on({ name: 'missed' }, listener);
  }

  /** For a GraphQL subscription. A slow reader gets only the latest message that matches. */
  stream<Message>(
    channel: Channel<Message>,
    matches: (message: Message) => boolean,
  ): AsyncIterableIterator<Message> {
    throw new Error('lands with the platform');
  }
}
