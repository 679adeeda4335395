import type { Rule } from './tree.js';

export type Expectation =
  { type: 'literal'; text: string } | { type: 'other'; description: string } | { type: 'end' };

declare class GrammarError extends Error {
  /** Null when the grammar wrote the message itself. */
  expected: Expectation[] | null;
  location: { start: { offset: number }; end: { offset: number } };
}

export { GrammarError as SyntaxError };

export function parse(source: string, options: { maxDepth: number }): Rule;
