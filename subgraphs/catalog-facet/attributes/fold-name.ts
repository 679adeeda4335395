import { fold } from '#schema/text';

const MAX_REMEMBERED = 20_000;
const folded = new Map<string, string>();

/** `fold`, remembered: a catalog repeats the same few names millions of times. */
export function foldName(name: string): string {
  let result = folded.get(name);
  if (result === undefined) {
    if (folded.size >= MAX_REMEMBERED) folded.clear();
    result = fold(name);
    folded.set(name, result);
  }
  return result;
}
