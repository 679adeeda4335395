import type { UserError } from '#platform/errors';
import { Refusal } from '../support/refusal.js';

type Payload<Field extends string, Value> = Record<Field, Value | null> & {
  userErrors: UserError[];
};

/** Puts a result under `field`, or its refusal in `userErrors`. */
export async function payload<Field extends string, Value>(
  field: Field,
  outcome: Promise<Value | Refusal>,
): Promise<Payload<Field, Value>> {
  const value = await outcome;
  const refused = value instanceof Refusal;
  const answer = { [field]: refused ? null : value, userErrors: refused ? [value] : [] };
  return answer as Payload<Field, Value>;
}

/** For a mutation that has nothing to return. */
export async function verdict(outcome: Promise<unknown>): Promise<{ userErrors: UserError[] }> {
  const value = await outcome;
  return { userErrors: value instanceof Refusal ? [value] : [] };
}
