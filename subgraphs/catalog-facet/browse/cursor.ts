import { z } from 'zod';
import { ClientError } from '#platform/errors';
import type { Position, Sort } from './engine.js';

/** A hit's place: among the section's pins, or by its sort key. Neither shifts as products come and go. */
export type Place = { pin: number } | { position: Position };

/** An order: a sort, or MATCH for relevance to a search. */
export type Order = Sort | 'MATCH';

const pin = z.int().min(0);
const byNumber = z.tuple([z.number(), z.string()]);
const byPrice = z.tuple([z.number().nullable(), z.string()]);
const PLACES = {
  RELEVANCE: z.union([pin, byNumber]),
  MATCH: byNumber,
  NEWEST: byNumber,
  PRICE_ASC: byPrice,
  PRICE_DESC: byPrice,
  NAME: z.tuple([z.string(), z.string()]),
};

export function writeCursor(order: Order, place: Place): string {
  const content = [order, 'pin' in place ? place.pin : place.position];
  return Buffer.from(JSON.stringify(content)).toString('base64url');
}

export function readCursor(order: Order, cursor: string): Place {
  try {
    const content: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const [, place] = z.tuple([z.literal(order), PLACES[order]]).parse(content);
    return typeof place === 'number' ? { pin: place } : { position: place };
  } catch {
    const message = '`after` must be the `endCursor` of a listing with the same sort and search.';
    throw new ClientError('BAD_USER_INPUT', message);
  }
}
