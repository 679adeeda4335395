import type { UserError } from '#platform/errors';

/** A business reason to say no. It is returned, never thrown: only faults throw. */
export class Refusal implements UserError {
  readonly code: string;
  readonly message: string;
  readonly field: string[] | null;

  constructor(code: string, message: string, field: string[] | null = null) {
    this.code = code;
    this.message = message;
    this.field = field;
  }
}

export function notFound(what: string, field: string[] = ['id']): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`, field);
}

export function invalid(message: string, ...path: string[]): Refusal {
  return new Refusal('INVALID_INPUT', message, ['input', ...path]);
}

export function tryAgain(reason: string): Refusal {
  return new Refusal('TRY_AGAIN', `${reason} Send the same request again in a moment.`);
}
