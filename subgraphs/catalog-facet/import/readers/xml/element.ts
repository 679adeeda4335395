import type { SaxesTagPlain } from 'saxes';
import type { Figure } from '../draft.js';

/** Names are in lower case and have no namespace prefix. */
export class XmlElement {
  readonly name: string;
  readonly hasPrefix: boolean;
  readonly line: number;
  readonly children: XmlElement[] = [];
  readonly #attributes: Record<string, string>;
  rawText = '';

  constructor(name: string, line: number, tag: SaxesTagPlain) {
    this.name = name;
    this.hasPrefix = tag.name.includes(':');
    this.line = line;
    this.#attributes = tag.attributes;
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

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}
