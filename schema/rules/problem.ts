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
  return { message, ...positionOf(source, span.start), length: span.end - span.start, suggestion };
}

export function positionOf(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
}

export function describeProblem({ line, column, message }: RuleProblem): string {
  return `Line ${line}, column ${column}: ${message}`;
}
