import type { UserError } from '#platform/errors';

export const MAX_ERRORS_SHOWN = 50;

export type Path = (string | number)[];

/** Thrown inside an edit, it undoes the edit and becomes the payload's `userErrors`. */
export class Refusal extends Error {
  readonly userErrors: UserError[];

  constructor(userErrors: UserError[]) {
    super(userErrors[0]?.message);
    this.userErrors = userErrors;
  }
}

export function userError(code: string, field: Path, message: string): UserError {
  return { code, message, field: field.map(String) };
}

export function refusal(code: string, field: Path, message: string): Refusal {
  return new Refusal([userError(code, field, message)]);
}

export function requireVersion(
  current: number,
  expected: number | null | undefined,
  parent: Path = [],
): void {
  if (expected === null || expected === undefined || expected === current) return;
  throw refusal(
    'VERSION_OUTDATED',
    [...parent, 'expectedVersion'],
    `This is at version ${current}, not ${expected}: someone else has saved it. Load it again and repeat your change.`,
  );
}
