export interface Entry<Value> {
  readonly value: Value;
  readonly storedAt: number;
  /** Counted from `storedAt`. Hits may lengthen it. */
  lifetimeMs: number;
}

/** An entry as it travels to and from Redis. */
export interface EncodedEntry {
  json: string;
  storedAt: number;
  lifetimeMs: number;
}
