import { detached } from '#platform/memo';

// A line of fields with tabs between them, whose meaning lies in their order. It is smaller than
// JSON, and quicker to write and to read. An empty field is an absent value, and one that starts
// with `=` goes on as JSON.

const SEPARATOR = '\t';
const JSON_MARK = '=';
// biome-ignore lint/suspicious/noControlCharactersInRegex: these cannot stand in a line
const NEEDS_JSON = /^=|[\x00-\x1f\ud800-\udfff]/;

type Missing = null | undefined;

export class FieldWriter {
  readonly #fields: string[] = [];

  text(value: string | Missing): void {
    if (value && !NEEDS_JSON.test(value)) this.verbatim(value);
    else this.json(value);
  }

  number(value: number | Missing): void {
    if (typeof value === 'number') this.verbatim(`${value}`);
    else this.json(value);
  }

  json(value: unknown): void {
    this.verbatim(value === undefined ? '' : JSON_MARK + JSON.stringify(value));
  }

  /** For text that is known to hold no control character. `FieldReader.verbatim` reads it. */
  verbatim(text: string): void {
    this.#fields.push(text);
  }

  list<Item>(items: readonly Item[] | undefined, write: (out: this, item: Item) => void): void {
    this.number(items?.length);
    if (items) for (let at = 0; at < items.length; at++) write(this, items[at]!);
  }

  line(): string {
    return this.#fields.join(SEPARATOR);
  }
}

/** Each method is told what its field may be, which only the writer of the line knows. */
export class FieldReader {
  readonly #line: string;
  #next = 0;

  constructor(line: string) {
    this.#line = line;
  }

  /** Keeps the whole line alive. */
  text<Value extends string | Missing>(): Value {
    const field = this.verbatim();
    return (isPlain(field) ? field : fromJson(field)) as Value;
  }

  /** Text that may be kept for long, as by a cache. */
  key<Value extends string | Missing>(): Value {
    const field = this.verbatim();
    return (isPlain(field) ? detached(field) : fromJson(field)) as Value;
  }

  number<Value extends number | Missing>(): Value {
    const field = this.verbatim();
    return (isPlain(field) ? Number(field) : fromJson(field)) as Value;
  }

  json<Value>(): Value {
    return fromJson(this.verbatim()) as Value;
  }

  verbatim(): string {
    const start = this.#next;
    if (start > this.#line.length) throw new Error('A line of fields is cut short.');
    let end = this.#line.indexOf(SEPARATOR, start);
    if (end < 0) end = this.#line.length;
    this.#next = end + 1;
    return this.#line.slice(start, end);
  }

  optionalList<Item>(read: (from: this) => Item): Item[] | undefined {
    const length = this.number<number | undefined>();
    if (length === undefined) return undefined;
    const items: Item[] = [];
    for (let at = 0; at < length; at++) items.push(read(this));
    return items;
  }

  list<Item>(read: (from: this) => Item): Item[] {
    return this.optionalList(read) ?? [];
  }
}

function isPlain(field: string): boolean {
  return field !== '' && field[0] !== JSON_MARK;
}

function fromJson(field: string): unknown {
  return field === '' ? undefined : JSON.parse(field.slice(JSON_MARK.length));
}

export const writeText = (out: FieldWriter, text: string): void => out.text(text);
export const readText = (from: FieldReader): string => from.text();
