import { type ZodType, z } from 'zod';
import { ClientError, pageSize } from '#platform/errors';
import { isUuid, LATEST_DATE } from './input.js';

const MAX_PAGE_SIZE = 100;

export interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export interface Page<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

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
    throw new ClientError('BAD_USER_INPUT', '`after` is not an `endCursor` of this list.');
  }
}

export async function readPage<Item, Position>(
  { first, after }: PageArguments,
  paging: Paging<Item, Position>,
  read: (limit: number, after: Position | undefined) => Promise<Item[]>,
): Promise<Page<Item>> {
  const size = pageSize(first, MAX_PAGE_SIZE);
  const rows = await read(size + 1, after ? decode(after, paging.shape) : undefined);
  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  const endCursor =
    last && Buffer.from(JSON.stringify(paging.position(last))).toString('base64url');
  return { nodes, pageInfo: { hasNextPage: rows.length > size, endCursor: endCursor ?? null } };
}
