/** Many strings as one, which costs a few bytes for each in place of an object. */
export interface StringTable {
  text: string;
  /** One more than there are strings. */
  starts: Uint32Array;
}

export function stringTable(strings: readonly string[]): StringTable {
  const starts = new Uint32Array(strings.length + 1);
  for (let i = 0; i < strings.length; i++) starts[i + 1] = starts[i]! + strings[i]!.length;
  return { text: strings.join(''), starts };
}

export function sizeOf({ starts }: StringTable): number {
  return starts.length - 1;
}

export function stringAt({ text, starts }: StringTable, index: number): string {
  return text.slice(starts[index], starts[index + 1]);
}

export function stringsOf(table: StringTable): string[] {
  return Array.from({ length: sizeOf(table) }, (_, index) => stringAt(table, index));
}

/** Negative when the table's string comes first, by code unit. It allocates nothing. */
export function compareAt({ text, starts }: StringTable, index: number, other: string): number {
  const start = starts[index]!;
  const length = starts[index + 1]! - start;
  const shared = Math.min(length, other.length);
  for (let i = 0; i < shared; i++) {
    const difference = text.charCodeAt(start + i) - other.charCodeAt(i);
    if (difference !== 0) return difference;
  }
  return length - other.length;
}

/** In a sorted table, the first index whose string does not come before `text`. */
function seek(table: StringTable, text: string): number {
  let low = 0;
  let high = sizeOf(table);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareAt(table, middle, text) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** In a sorted table, the indexes of the strings that start with `prefix`. The end is exclusive. */
export function withPrefix(table: StringTable, prefix: string): [from: number, to: number] {
  const last = prefix.length - 1;
  const beyond = prefix.slice(0, last) + String.fromCharCode(prefix.charCodeAt(last) + 1);
  return [seek(table, prefix), seek(table, beyond)];
}

/** In a sorted table, the index of `text`, or -1. */
export function indexOf(table: StringTable, text: string): number {
  const index = seek(table, text);
  return index < sizeOf(table) && compareAt(table, index, text) === 0 ? index : -1;
}
