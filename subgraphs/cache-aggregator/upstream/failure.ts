export type FailureKind =
  /** The source is in trouble. */
  | 'broken'
  /** It turned this client away. */
  | 'blocked'
  /** It rejected this one request, which says nothing of its health. */
  | 'rejected'
  /** Our own limits kept the request from being sent. */
  | 'withheld';

/** Its message is for admins, never for visitors. */
export class UpstreamFailure extends Error {
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, kind: FailureKind = 'broken', retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}
