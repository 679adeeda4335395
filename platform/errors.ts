import { GraphQLError } from 'graphql';

/** An error whose message a client may read. Every other error reaches clients masked. */
export class ClientError extends GraphQLError {
  readonly code: string;

  constructor(code: string, message: string, extensions: Record<string, unknown> = {}) {
    super(message, { extensions: { ...extensions, code } });
    this.code = code;
  }
}

/** A mistake in a command, its settings or its files: printed as one message, with no stack. */
export class UsageError extends Error {}

export interface UserError {
  code: string;
  message: string;
  field?: string[] | null;
}

export function pageSize(first: number | null | undefined, max: number, name = 'first'): number {
  if (first === null || first === undefined || first < 0 || first > max) {
    throw new ClientError('BAD_USER_INPUT', `\`${name}\` must be from 0 to ${max}, not ${first}.`);
  }
  return first;
}

/** Another process has the shop's database to itself. */
export class ShopInUseError extends UsageError {}
