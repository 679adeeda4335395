import type { RowProblem } from '../import-report.js';

export interface Place {
  file?: string | undefined;
  line: number;
}

export const MAX_LISTED = 1000;

/** Counts every problem, and keeps the first ones. */
export class Problems {
  count = 0;
  readonly listed: RowProblem[] = [];

  add({ file, line }: Place, reason: string): void {
    if (this.count++ < MAX_LISTED) this.listed.push({ ...(file && { file }), line, reason });
  }
}

export function inFileOrder(...steps: Problems[]): { count: number; listed: RowProblem[] } {
  const listed = steps.flatMap((step) => step.listed);
  listed.sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || a.line - b.line);
  const count = steps.reduce((sum, step) => sum + step.count, 0);
  return { count, listed: listed.slice(0, MAX_LISTED) };
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
