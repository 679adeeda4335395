import type { Span } from './tree.js';

/** Lines and columns count from 1, and columns in UTF-16 units, as editors do. */
export interface RuleProblem {
  message: string;
  line: number;
  column: number;
  /** The length of the text at fault. Zero at the end of the rule. */
  length: number;
  /** Text to put in its place. */
  suggestion: string | null;
}

export function problemAt(
  source: string,
  span: Span,
  message: string,
  suggestion: string | null = null,
): RuleProblem {
  const lines = source.slice(0, span.start).split(/\r\n?|\n/);
  const column = (lines.at(-1) ?? '').length + 1;
  return { message, line: lines.length, column, length: span.end - span.start, suggestion };
}

export function describeProblem({ line, column, message }: RuleProblem): string {
  return `Line ${line}, column ${column}: ${message}`;
}
