import { Memo } from '#platform/memo';
import { fold } from '#schema/text';

const folded = new Memo(fold);

/** `fold`, remembered: a catalog repeats the same few names millions of times. */
export function foldName(name: string): string {
  return folded.get(name);
}
