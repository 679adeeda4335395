import { MAX_ITEM_CHARS, type Source } from '../source.js';

export interface JsonItem {
  line: number;
  text: string;
}

/** A broken line is rejected alone, since the next one starts afresh. */
export async function* jsonLines(source: Source): AsyncGenerator<JsonItem[]> {
  let line = 0;
  let unfinished = '';
  const itemsOf = (texts: string[]): JsonItem[] => {
    const items: JsonItem[] = [];
    for (const written of texts) {
      const text = written.trim();
      line++;
      if (text !== '') items.push({ line, text });
    }
    return items;
  };
  for await (const text of source.text()) {
    const texts = text.split(text.includes('\n') ? '\n' : /\r(?!$)/);
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? '';
    yield itemsOf(texts);
    if (unfinished.length > MAX_ITEM_CHARS) {
      throw source.unreadable(`line ${line + 1} is over ${MAX_ITEM_CHARS} characters long.`);
    }
  }
  yield itemsOf([unfinished]);
}

const QUOTE_OR_BRACKET = /["{}[\]]/g;

/** Just past the quote that closes the string opened at `start`, or 0 when the text ends first. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return 0;
}

/**
 * Objects that span lines, in an array that opens `skipChars` into the text or one after another.
 * It only finds where each ends: JSON.parse is several times faster than any streaming parser.
 */
export async function* jsonObjects(source: Source, skipChars: number): AsyncGenerator<JsonItem[]> {
  // The text that is not yet part of a finished object, which starts on `line`.
  let pending = '';
  let line = 1;
  let scanned = skipChars;
  let gapStart = skipChars;
  let depth = 0;
  const take = (length: number): string => {
    const text = pending.slice(0, length);
    pending = pending.slice(length);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
    scanned -= length;
    gapStart = 0;
    return text;
  };
  const broken = (reason: string): Error => source.unreadable(`line ${line}: the JSON ${reason}.`);
  for await (const text of source.text()) {
    const items: JsonItem[] = [];
    pending += text;
    for (;;) {
      QUOTE_OR_BRACKET.lastIndex = scanned;
      const index = QUOTE_OR_BRACKET.test(pending)
        ? QUOTE_OR_BRACKET.lastIndex - 1
        : pending.length;
      const token = pending[index];
      const end = token === '"' ? endOfString(pending, index) : index + 1;
      scanned = index;
      if (token === undefined || end === 0) break;
      scanned = end;
      if (depth === 0) {
        const stray = /[^\s,]/.test(pending.slice(gapStart, index));
        take(index);
        if (!stray && token === ']' && skipChars > 0) return yield items;
        if (stray || token !== '{') throw broken('has something other than an object here');
      }
      if (token === '{' || token === '[') depth++;
      else if (token !== '"' && --depth === 0) items.push({ line, text: take(scanned) });
    }
    if (pending.length > MAX_ITEM_CHARS)
      throw broken(`has an object of over ${MAX_ITEM_CHARS} characters`);
    yield items;
  }
  if (skipChars > 0 || pending.trim() !== '')
    throw broken('is cut short, or lacks a quote or bracket');
}

/** `problem` says why the text is not JSON. */
export function parseJson(text: string): { value?: unknown; problem?: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
