import type { RowProblem } from '../import-report.js';
import type { Place } from './staging.js';

export const MAX_LISTED = 1000;

/** Counts every problem, and keeps the first ones. */
export class Problems {
  count = 0;
  readonly listed: RowProblem[] = [];

  add({ file, line }: Place, reason: string): void {
    if (this.count++ < MAX_LISTED) this.listed.push({ ...(file && { file }), line, reason });
  }

  /** With those of a later step, in the order of the file. */
  with(later: Problems): { count: number; listed: RowProblem[] } {
    const listed = [...this.listed, ...later.listed];
    listed.sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || a.line - b.line);
    return { count: this.count + later.count, listed: listed.slice(0, MAX_LISTED) };
  }
}

export class Findings {
  readonly rejected = new Problems();
  readonly warnings = new Problems();
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
