import { ClientError, pageSize } from '#platform/errors';

export const MAX_PAGE_SIZE = 500;

export interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export interface Page<Row> {
  nodes: Row[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Every table here is keyed by a serial number, which is also its cursor. */
export function serialId(text: string): number | undefined {
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export async function readPage<Row extends { id: number }>(
  { first, after }: PageArguments,
  read: (limit: number, afterId: number | undefined) => Promise<Row[]>,
): Promise<Page<Row>> {
  const size = pageSize(first, MAX_PAGE_SIZE);
  const afterId = after ? serialId(after) : undefined;
  if (after && afterId === undefined) {
    throw new ClientError('BAD_USER_INPUT', '`after` must be the `endCursor` of a page.');
  }
  const rows = await read(size + 1, afterId);
  const nodes = rows.slice(0, size);
  const endCursor = nodes.at(-1)?.id.toString() ?? null;
  return { nodes, pageInfo: { hasNextPage: rows.length > size, endCursor } };
}
