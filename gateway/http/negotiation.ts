import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export type Encoding = 'br' | 'gzip';

const JSON_TYPE = 'application/json; charset=utf-8';
export const HTML_TYPE = 'text/html';
const MEDIA_TYPES = [JSON_TYPE, 'application/graphql-response+json; charset=utf-8', HTML_TYPE];

/** Clients send a handful of different headers, so each is parsed once. An empty answer is none. */
function remembered(choose: (header: string) => string | undefined): (header: string) => string {
  const choices = new LRUCache<string, string>({
    max: 100,
    memoMethod: (header) => choose(header) ?? '',
  });
  return (header) => choices.get(header) ?? choices.memo(header);
}

const mediaTypes = remembered((accept) =>
  new Negotiator({ headers: { accept } }).mediaType(MEDIA_TYPES),
);

const encodings = remembered((header) => {
  const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings([
    'br',
    'gzip',
  ]);
  return accepted.includes('br') ? 'br' : accepted[0];
});

export function preferredMediaType(accept: string | undefined): string {
  return accept ? mediaTypes(accept) : JSON_TYPE;
}

export function preferredEncoding(header: string | undefined): Encoding | '' {
  return header ? (encodings(header) as Encoding | '') : '';
}
