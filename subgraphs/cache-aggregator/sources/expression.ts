import jsonata from 'jsonata';
import { FUNCTIONS } from './functions.js';

const EVALUATION_TIMEOUT_MS = 2000;

/** JSONata throws plain objects, not errors. */
function asError(thrown: unknown): Error {
  const { message, position } = thrown as jsonata.JsonataError;
  return new Error(position === undefined ? message : `${message} (at character ${position})`);
}

/** A compiled JSONata expression. */
export class Expression {
  readonly text: string;
  readonly #compiled: jsonata.Expression;

  constructor(text: string) {
    this.text = text;
    try {
      this.#compiled = jsonata(text, { timeout: EVALUATION_TIMEOUT_MS });
    } catch (thrown) {
      throw asError(thrown);
    }
    for (const [name, run] of Object.entries(FUNCTIONS)) this.#compiled.registerFunction(name, run);
  }

  async evaluate(input: unknown): Promise<unknown> {
    try {
      return await this.#compiled.evaluate(input);
    } catch (thrown) {
      throw asError(thrown);
    }
  }

  toJSON(): string {
    return this.text;
  }
}
