import { ClientError } from '#platform/errors';

export const MAX_PAGE_SIZE = 100;

export interface PageArguments {
  first?: number | null;
  after?: string | null;
}

export interface PageInfo {
  hasNextPage: boolean;
  endCursor: string | null;
}

export function readCursor(after: string | null | undefined): number | null {
  if (after === null || after === undefined) return null;
  if (/^\d{1,15}$/.test(after)) return Number(after);
  throw new ClientError('BAD_USER_INPUT', '`after` must be the `endCursor` of an earlier page.');
}
