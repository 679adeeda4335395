import { type ZodType, z } from 'zod';
import { pageSize } from '#platform/errors';
import { badCursor, type Page, type PageArguments, pageOf } from '#platform/paging';
import { isUuid, LATEST_DATE } from './input.js';

const MAX_PAGE_SIZE = 100;

export type { Page, PageArguments };

/** `position` gives the values that a list is sorted by, and `shape` checks them on their return. */
export interface Paging<Item, Position> {
  shape: ZodType<Position>;
  position(item: Item): Position;
}

export type TimeAndId = [timeMs: number, id: string];

export function newestFirst<Item extends { id: string }>(
  timeMsOf: (item: Item) => number,
): Paging<Item, TimeAndId> {
  return {
    shape: z.tuple([z.int().min(0).max(LATEST_DATE.getTime()), z.string().refine(isUuid)]),
    position: (item) => [timeMsOf(item), item.id],
  };
}

function decode<Position>(cursor: string, shape: ZodType<Position>): Position {
  try {
    return shape.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw badCursor();
  }
}

export async function readPage<Item, Position>(
  { first, after }: PageArguments,
  paging: Paging<Item, Position>,
  read: (limit: number, after: Position | undefined) => Promise<Item[]>,
): Promise<Page<Item>> {
  const size = pageSize(first, MAX_PAGE_SIZE);
  const rows = await read(size + 1, after ? decode(after, paging.shape) : undefined);
  return pageOf(rows, size, (item) =>
    Buffer.from(JSON.stringify(paging.position(item))).toString('base64url'),
  );
}
