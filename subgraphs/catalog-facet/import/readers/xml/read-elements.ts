import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { MAX_ITEM_CHARS, type Source } from '../source.js';
import { localName, XmlElement } from './element.js';

const MAX_DEPTH = 100;
/** Feeds put markup in these with no CDATA around it. */
const HOLDS_HTML = new Set(['description', 'описание']);
const PREDEFINED = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** Any other entity stays as written: `&nbsp;` is HTML's to read, and a DTD's is never expanded. */
const ENTITIES = new Proxy<Record<string, string>>(
  {},
  {
    get: (_, name: string) =>
      PREDEFINED.get(name) ?? (/^[\w.-]+$/.test(name) ? `&${name};` : undefined),
  },
);

/** The name of the root element, from the start of a document. */
export function rootName(head: string): string {
  const parser = new SaxesParser();
  let root = '';
  parser.on('error', () => {});
  parser.on('opentagstart', (tag) => {
    root ||= localName(tag.name);
  });
  for (let at = 0; at < head.length && root === ''; at += 256)
    parser.write(head.slice(at, at + 256));
  return root;
}

/** Builds the outermost elements that have one of the names, and keeps nothing else. */
class Collector {
  readonly complete: XmlElement[] = [];
  readonly open: XmlElement[] = [];
  readonly #names: string[];
  #htmlDepth = 0;

  constructor(names: string[]) {
    this.#names = names;
  }

  text(text: string): void {
    const element = this.open.at(-1);
    if (element) element.rawText += text;
  }

  start(tag: SaxesTagPlain, line: number): void {
    const name = localName(tag.name);
    const parent = this.open.at(-1);
    if (parent && HOLDS_HTML.has(parent.name)) {
      this.#htmlDepth++;
      this.text(`<${name}>`);
    } else if (parent || this.#names.includes(name)) {
      const element = new XmlElement(name, line, tag);
      parent?.children.push(element);
      this.open.push(element);
    }
  }

  end(tag: SaxesTagPlain): void {
    if (this.#htmlDepth > 0) {
      this.#htmlDepth--;
      if (!tag.isSelfClosing) this.text(`</${localName(tag.name)}>`);
      return;
    }
    const element = this.open.pop();
    if (element && this.open.length === 0) this.complete.push(element);
  }
}

export async function* readElements(
  source: Source,
  names: string[],
  texts: AsyncIterable<string> = source.text(),
): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({
    xmlns: false,
    position: false,
  });
  const elements = new Collector(names);
  let depth = 0;
  let heldChars = 0;
  const refuse = (reason: string, line = parser.line): never => {
    throw source.unreadable(`line ${line}: ${reason}`);
  };
  parser.ENTITIES = ENTITIES;
  parser.on('error', (error) =>
    refuse(`the XML is broken or cut short: ${error.message.slice(0, 200)}`),
  );
  parser.on('text', (text) => elements.text(text));
  parser.on('cdata', (text) => elements.text(text));
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) refuse(`elements nest over ${MAX_DEPTH} deep.`);
    elements.start(tag, parser.line);
  });
  parser.on('closetag', (tag) => {
    depth--;
    elements.end(tag);
    if (elements.open.length === 0) heldChars = 0;
  });
  let started = false;
  for await (const text of texts) {
    heldChars += text.length;
    // Scripts that write feeds often print an empty line before the declaration.
    const blank: string = started ? '' : (/^\s*/.exec(text)?.[0] ?? '');
    parser.line += blank.split('\n').length - 1;
    started ||= blank.length < text.length;
    parser.write(text.slice(blank.length));
    if (heldChars > MAX_ITEM_CHARS) {
      refuse(`an element is over ${MAX_ITEM_CHARS} characters long.`, elements.open[0]?.line);
    }
    yield elements.complete.splice(0);
  }
  parser.close();
}
