import { JSONParser, TokenType } from '@streamparser/json';
import { MAX_ITEM_CHARS, type Source } from '../source.js';

const MAX_DEPTH = 100;

export interface JsonItem {
  line: number;
  value?: unknown;
  /** Why the line is not JSON. */
  problem?: string;
}

/** A broken line is rejected alone, since the next one starts afresh. */
export async function* jsonLines(source: Source): AsyncGenerator<JsonItem[]> {
  let line = 0;
  let unfinished = '';
  const parse = (texts: string[]): JsonItem[] => {
    const items: JsonItem[] = [];
    for (const written of texts) {
      const text = written.trim();
      line++;
      if (text === '') continue;
      try {
        items.push({ line, value: JSON.parse(text) });
      } catch (error) {
        items.push({ line, problem: (error as Error).message });
      }
    }
    return items;
  };
  for await (const text of source.text()) {
    const texts = text.split(text.includes('\n') ? '\n' : /\r(?!$)/);
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop() ?? '';
    yield parse(texts);
    if (unfinished.length > MAX_ITEM_CHARS) {
      throw source.unreadable(`line ${line + 1} is over ${MAX_ITEM_CHARS} characters long.`);
    }
  }
  yield parse([unfinished]);
}

/** The values at a path such as `$.*`, each with the line on which it starts. */
export async function* jsonValues(source: Source, path: string): AsyncGenerator<JsonItem[]> {
  const parser = new JSONParser({ paths: [path], keepStack: false, separator: '' });
  const itemDepth = path.split('.').length - 1;
  let items: JsonItem[] = [];
  let line = 1;
  let itemLine = 1;
  let depth = 0;
  let heldChars = 0;
  parser.onToken = ({ token }) => {
    if (depth === itemDepth) itemLine = line;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw new Error(`values nest over ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value }) => {
    items.push({ line: itemLine, value });
    heldChars = 0;
  };
  const parsing = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      const reason = (error as Error).message.slice(0, 200);
      throw source.unreadable(`line ${line}: the JSON is broken or cut short: ${reason}`);
    }
  };
  for await (const text of source.text()) {
    heldChars += text.length;
    parsing(() => {
      for (const piece of text.split(/(?<=\n)/)) {
        parser.write(piece);
        if (piece.endsWith('\n')) line++;
      }
    });
    if (heldChars > MAX_ITEM_CHARS) {
      throw source.unreadable(
        `line ${itemLine}: a product is over ${MAX_ITEM_CHARS} characters long.`,
      );
    }
    yield items;
    items = [];
  }
  parsing(() => {
    if (depth > 0) throw new Error('it ends before its last bracket.');
    if (!parser.isEnded) parser.end();
  });
  yield items;
}
