import { DrizzleQueryError } from 'drizzle-orm';
import { destination, type Logger, pino, stdSerializers } from 'pino';

const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

/** JSON lines on standard error, written off the request path. Standard output is for people. */
export function createLog(level: string): Logger {
  return pino(
    { level, serializers: { err: (error: Error) => stdSerializers.err(withoutParameters(error)) } },
    destination({ fd: 2, sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
  );
}

/** Drizzle puts a failed statement's parameters, which are customers' data, into its message. */
export function withoutParameters(error: Error): Error {
  if (error instanceof DrizzleQueryError && error.cause instanceof Error) return error.cause;
  const { originalError } = error as { originalError?: Error };
  return originalError ? withoutParameters(originalError) : error;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? withoutParameters(error).message : String(error);
}
