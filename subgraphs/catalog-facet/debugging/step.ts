export interface Clause {
  text: string;
  line: number;
  column: number;
  actual: string;
}

export interface Step {
  kind: 'PUBLISHED' | 'SECTION' | 'SEARCH' | 'FILTER' | 'STOCK' | 'SAME_VARIANT' | 'INDEXED';
  passed: boolean;
  message: string;
  clauses: Clause[];
  filter?: { id: string };
  value?: { id: string };
}

export function step(kind: Step['kind'], passed: boolean, message: string): Step {
  return { kind, passed, message, clauses: [] };
}

export const MAX_NAMED = 10;

/** The first few distinct items, and how many more there are. */
export function few(items: readonly string[], separator = ', '): string {
  const distinct = [...new Set(items)];
  const more = distinct.length - MAX_NAMED;
  return distinct.slice(0, MAX_NAMED).join(separator) + (more > 0 ? ` and ${more} more` : '');
}

export function quote(text: string): string {
  return `"${text.length > 200 ? `${text.slice(0, 200)}…` : text}"`;
}
