import { SaxesParser } from 'saxes';
import type { Figure } from '../draft.js';
import { MAX_ITEM_CHARS, type Source } from '../source.js';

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

/** Names are in lower case and have no namespace prefix. */
export class XmlElement {
  readonly name: string;
  readonly line: number;
  readonly children: XmlElement[] = [];
  readonly #attributes: Record<string, string>;
  rawText = '';

  constructor(name: string, line: number, attributes: Record<string, string>) {
    this.name = name;
    this.line = line;
    this.#attributes = attributes;
  }

  get text(): string {
    return detached(this.rawText.trim());
  }

  attribute(name: string): string {
    const all = this.#attributes;
    const written = name in all ? name : Object.keys(all).find((key) => localName(key) === name);
    return written === undefined ? '' : detached(all[written]?.trim() ?? '');
  }

  first(name: string): XmlElement | undefined {
    return this.children.find((child) => child.name === name);
  }

  /** The elements at the end of a path of names. */
  all(name: string, ...deeper: string[]): XmlElement[] {
    const found = this.children.filter((child) => child.name === name);
    const [next, ...rest] = deeper;
    return next === undefined ? found : found.flatMap((child) => child.all(next, ...rest));
  }

  textOf(name: string): string {
    return this.first(name)?.text ?? '';
  }

  figureOf(name: string): Figure | undefined {
    const value = this.textOf(name);
    return value === '' ? undefined : { column: name, value };
  }

  textsOf(name: string, ...deeper: string[]): string[] {
    return this.all(name, ...deeper)
      .map((element) => element.text)
      .filter((text) => text !== '');
  }
}

/** A slice keeps the whole chunk that it was cut from alive, for as long as an id is remembered. */
function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}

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

/** Yields the outermost elements that have one of the names, and keeps nothing else. */
export async function* readElements(
  source: Source,
  names: string[],
  texts: AsyncIterable<string> = source.text(),
): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({
    xmlns: false,
    position: false,
  });
  const open: XmlElement[] = [];
  let complete: XmlElement[] = [];
  let depth = 0;
  let htmlDepth = 0;
  let heldChars = 0;
  const refuse = (reason: string): never => {
    throw source.unreadable(
      `line ${open.length > 0 && heldChars > MAX_ITEM_CHARS ? open[0]?.line : parser.line}: ${reason}`,
    );
  };
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.rawText += text;
  };
  parser.ENTITIES = ENTITIES;
  parser.on('error', (error) => refuse(`the XML is broken or cut short: ${error.message}`));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) refuse(`elements nest over ${MAX_DEPTH} deep.`);
    const name = localName(tag.name);
    const parent = open.at(-1);
    if (parent && HOLDS_HTML.has(parent.name)) {
      htmlDepth++;
      addText(`<${name}>`);
    } else if (parent || names.includes(name)) {
      const element = new XmlElement(name, parser.line, tag.attributes);
      parent?.children.push(element);
      open.push(element);
    }
  });
  parser.on('closetag', (tag) => {
    depth--;
    if (htmlDepth > 0) {
      htmlDepth--;
      if (!tag.isSelfClosing) addText(`</${localName(tag.name)}>`);
      return;
    }
    const element = open.pop();
    if (open.length > 0) return;
    heldChars = 0;
    if (element) complete.push(element);
  });
  let started = false;
  for await (const text of texts) {
    heldChars += text.length;
    // Scripts that write feeds often print an empty line before the declaration.
    const blank: string = started ? '' : (/^\s*/.exec(text)?.[0] ?? '');
    parser.line += blank.split('\n').length - 1;
    started ||= blank.length < text.length;
    parser.write(text.slice(blank.length));
    if (heldChars > MAX_ITEM_CHARS) refuse(`an element is over ${MAX_ITEM_CHARS} characters long.`);
    yield complete;
    complete = [];
  }
  parser.close();
}
