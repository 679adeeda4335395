import { ClientError, pageSize } from './errors.js';

export interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export interface Page<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** The first `size` items. One more among `rest` is how the page knows of a next. */
export function pageOf<Item>(
  rest: readonly Item[],
  size: number,
  cursorOf: (item: Item) => string,
): Page<Item> {
  const nodes = rest.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last === undefined ? null : cursorOf(last);
  return { nodes, pageInfo: { hasNextPage: rest.length > size, endCursor } };
}

export function badCursor(): ClientError {
  return new ClientError('BAD_USER_INPUT', '`after` must be an `endCursor` of this list.');
}

export function serialNumber(text: string): number | undefined {
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function readSerialCursor(after: PageArguments['after']): number | undefined {
  if (!after) return undefined;
  const serial = serialNumber(after);
  if (serial === undefined) throw badCursor();
  return serial;
}

/** Pages through a list that is sorted by a serial number, which is also its cursor. */
export function serialPager<Key extends string>(key: Key, maxSize: number) {
  return async <Row extends Record<Key, number>>(
    { first, after }: PageArguments,
    read: (limit: number, after: number | undefined) => Promise<Row[]>,
  ): Promise<Page<Row>> => {
    const size = pageSize(first, maxSize);
    return pageOf(await read(size + 1, readSerialCursor(after)), size, (row) => String(row[key]));
  };
}
