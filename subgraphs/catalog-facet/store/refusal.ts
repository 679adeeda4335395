import type { UserError } from '#platform/errors';

/** Rolls back the write that it is thrown in. Admins get it as a user error, imports as a row. */
export class Refusal extends Error {
  readonly code: string;
  field: string[];

  constructor(code: string, message: string, ...field: string[]) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

/** Runs `work`, and says where in the input a refusal belongs. */
export function within<Result>(field: readonly string[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) error.field = [...field, ...error.field];
    throw error;
  }
}

export interface Outcome<Item> {
  items: Item[];
  userErrors: UserError[];
}

export async function outcomeOf<Item>(work: () => Promise<Item[]>): Promise<Outcome<Item>> {
  try {
    return { items: await work(), userErrors: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, field } = error;
    return { items: [], userErrors: [{ code, message, field }] };
  }
}
