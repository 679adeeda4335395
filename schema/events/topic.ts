/**
 * A kind of event and everyone who consumes it. Consumers are listed here so that a publisher can
 * create their queues before they have ever run.
 */
export interface Topic<Payload> {
  readonly name: string;
  readonly consumers: readonly string[];
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

/** A handler keeps the highest version it has seen of each entity, deletions included. */
export interface Versioned<State> {
  id: string;
  version: number;
  /** Null once the entity is deleted. */
  state: State | null;
}
