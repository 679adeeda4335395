import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';

export interface Channel<Message> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly message?: Message;
}

/** Sent once a change to what anonymous visitors see has become visible. */
export const answersOutdated: Channel<null> = { name: 'answers-outdated' };

/** Raised in a process that may have lost a message. */
export const missed: Channel<null> = { name: 'missed' };

type Forward = (channel: string, message: unknown) => void;

/** JSON messages to every process, this one first. Unlike events, they can be lost: see `onMissed`. */
export class Signals {
  readonly #local = new EventEmitter().setMaxListeners(0);
  readonly #log: Logger;
  #forward: Forward | null = null;

  constructor(log: Logger) {
    this.#log = log;
  }

  forwardTo(forward: Forward): void {
    this.#forward = forward;
  }

  send<Message>(channel: Channel<Message>, message: NoInfer<Message>): void {
    this.sendHere(channel, message);
    this.#forward?.(channel.name, message);
  }

  /** To this process alone. */
  sendHere<Message>(channel: Channel<Message>, message: NoInfer<Message>): void {
    this.#local.emit(channel.name, message);
  }

  /** Returns the function that stops listening. */
  on<Message>(channel: Channel<Message>, listener: (message: Message) => void): () => void {
    // One listener's fault must reach neither the sender nor the other listeners.
    const guarded = async (message: Message): Promise<void> => {
      try {
        await listener(message);
      } catch (err) {
        this.#log.error({ err, channel: channel.name }, 'a signal listener failed');
      }
    };
    this.#local.on(channel.name, guarded);
    return () => this.#local.off(channel.name, guarded);
  }

  /** Fires when a message may have been lost, and every second while Redis is unreachable. */
  onMissed(listener: () => void): () => void {
    return this.on(missed, listener);
  }

  /** For a GraphQL subscription. A slow reader gets only the latest message that matches. */
  stream<Message>(
    channel: Channel<Message>,
    matches: (message: Message) => boolean,
  ): AsyncIterableIterator<Message> {
    let unread: IteratorResult<Message> | null = null;
    let reader: ((result: IteratorResult<Message>) => void) | null = null;
    const offer = (result: IteratorResult<Message>): void => {
      unread = reader && !result.done ? null : result;
      reader?.(result);
      reader = null;
    };
    const stop = this.on(channel, (value) => {
      if (matches(value)) offer({ value });
    });
    return {
      next: () =>
        new Promise((resolve) => {
          reader = resolve;
          if (unread) offer(unread);
        }),
      async return() {
        stop();
        offer({ done: true, value: undefined });
        return { done: true, value: undefined };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
