import { type ExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { ClientError } from '#platform/errors';

/** A request turned away whole, with the HTTP status that says why. */
export class Refusal extends ClientError {
  readonly status: number;

  constructor(
    status: number,
    code: string,
    message: string,
    extensions: Record<string, unknown> = {},
  ) {
    super(code, message, extensions);
    this.status = status;
  }
}

export function overLimit(limit: string, message: string, status = 400): Refusal {
  return new Refusal(status, 'LIMIT_EXCEEDED', message, { limit });
}

export interface PublicResult {
  errors?: GraphQLFormattedError[];
  data?: Record<string, unknown> | null;
  extensions?: Record<string, unknown>;
}

export const INTERNAL_MESSAGE = 'Something went wrong on our side.';
const MAX_ERRORS = 100;
const MAX_MESSAGE_LENGTH = 2_000;
// PostgreSQL's codes for a NUL character in text and in JSON.
const UNSTORABLE_TEXT = ['22021', '22P05'];

function* causes(error: unknown): Generator<Error> {
  for (let next = error, depth = 0; next instanceof Error && depth < 8; depth++) {
    yield next;
    next =
      (next as GraphQLError).originalError ?? next.cause ?? (next as AggregateError).errors?.[0];
  }
}

function readableCause(error: GraphQLError): ClientError | undefined {
  for (const cause of causes(error)) {
    if (cause instanceof ClientError) return cause;
    if (UNSTORABLE_TEXT.includes((cause as NodeJS.ErrnoException).code ?? '')) {
      return new ClientError('BAD_USER_INPUT', 'Text cannot hold the NUL character.');
    }
  }
  return undefined;
}

/** What a client may see of a result. Each error carries a code and the request's id. */
export function publicResult(
  result: ExecutionResult,
  requestId: string,
  log: Logger,
): PublicResult {
  if (!result.errors?.length) return { data: result.data ?? null };
  const logged = new Set<unknown>();
  const errors = result.errors.slice(0, MAX_ERRORS).map((error): GraphQLFormattedError => {
    const place = {
      ...(error.locations?.length && { locations: error.locations }),
      ...(error.path && { path: error.path }),
    };
    // With no data, nothing ran: the error is about the request's own variables.
    const aboutRequest = result.data === undefined && !error.path && error instanceof GraphQLError;
    const readable = readableCause(error) ?? (aboutRequest ? error : undefined);
    if (readable) {
      const extensions = { code: 'BAD_USER_INPUT', ...readable.extensions, requestId };
      return { message: readable.message.slice(0, MAX_MESSAGE_LENGTH), ...place, extensions };
    }
    if (!logged.has(error.message)) {
      log.error(
        { err: error.originalError ?? error, path: error.path, requestId },
        'a field failed',
      );
    }
    logged.add(error.message);
    const extensions = { code: 'INTERNAL_SERVER_ERROR', requestId };
    return { message: INTERNAL_MESSAGE, ...place, extensions };
  });
  return result.data === undefined ? { errors } : { errors, data: result.data };
}

/** For a library that formats errors itself. */
export function asExecutionResult({ errors, ...rest }: PublicResult): ExecutionResult {
  const revived = errors?.map(({ message, locations, ...options }) =>
    Object.assign(new GraphQLError(message, options), { locations }),
  );
  return revived ? { ...rest, errors: revived } : rest;
}

export function refusalResult(error: GraphQLError, requestId: string): PublicResult {
  return { errors: [{ message: error.message, extensions: { ...error.extensions, requestId } }] };
}
