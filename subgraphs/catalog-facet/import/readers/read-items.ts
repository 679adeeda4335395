import type { ReadRecord } from '../native-product.js';
import { type Draft, type Identity, RowProblem } from './draft.js';
import type { Source } from './source.js';
import { Notes } from './values/notes.js';
import { Typist } from './values/typist.js';

/** A row, JSON object or XML element. */
export interface Item {
  line: number;
}

export interface Reader<Read extends Item> {
  /** The format's documentation prescribes a decimal point, which settles `1.234`. */
  readonly decimalPoint?: boolean;
  /** Sees every item before any is read for good: for links that may point forward. */
  learn?(item: Read): void;
  /** Runs in both passes. It throws a RowProblem to reject the item. */
  read(item: Read, notes: Notes): Draft | ReadRecord | null;
  /** For an item that `read` rejected. */
  identify?(item: Read): Identity;
}

export interface ItemStream<Read extends Item> {
  source: Source;
  open(): AsyncIterable<Read[]>;
}

/**
 * Goes through the files twice, so that nothing but a summary of each column is kept between
 * items: first to see how each column writes its numbers, then to yield records.
 */
export async function* readItems<Read extends Item>(
  streams: ItemStream<Read>[],
  reader: Reader<Read>,
  { scanFirst = true } = {},
): AsyncGenerator<ReadRecord[]> {
  const passes = streams.map((stream) => ({
    ...stream,
    typist: new Typist(stream.source, reader.decimalPoint ?? false),
  }));
  if (scanFirst) for (const pass of passes) await scan(pass, reader, pass.typist);
  for (const { source, open, typist } of passes) {
    const notes = new Notes();
    const file = source.file.name;
    typist.settle(notes);
    source.phase = 'reading';
    for await (const items of open()) {
      const records: ReadRecord[] = [];
      for (const item of items) {
        const record = toRecord(item, reader, typist, notes);
        if (!record) continue;
        if (record.kind !== 'note') record.file = file;
        records.push(record);
      }
      if (records.length > 0) yield records;
    }
    const messages = notes.messages();
    if (messages.length > 0) {
      yield messages.map((message) => ({ kind: 'note', message: `${file}: ${message}` }));
    }
  }
}

function toRecord<Read extends Item>(
  item: Read,
  reader: Reader<Read>,
  typist: Typist,
  notes: Notes,
): ReadRecord | null {
  const { line } = item;
  let read: Draft | ReadRecord | null = null;
  notes.line = line;
  try {
    read = reader.read(item, notes);
    if (read?.kind !== 'draft') return read;
    return { kind: 'product', line, product: typist.finish(read, notes), partial: read.partial };
  } catch (error) {
    if (!(error instanceof RowProblem)) throw error;
    const product = read?.kind === 'draft' ? read.product : undefined;
    const identity = product
      ? { id: product.id, sku: product.variants?.[0]?.sku ?? undefined }
      : reader.identify?.(item);
    return { kind: 'rejected', line, reason: error.message, ...identity };
  }
}

async function scan<Read extends Item>(
  stream: ItemStream<Read>,
  reader: Reader<Read>,
  typist: Typist,
): Promise<void> {
  const unreported = new Notes();
  for await (const items of stream.open()) {
    for (const item of items) {
      try {
        reader.learn?.(item);
        const read = reader.read(item, unreported);
        if (read?.kind === 'draft') typist.observe(read, item.line);
      } catch (error) {
        // The second pass meets the same problem, and reports it.
        if (!(error instanceof RowProblem)) throw error;
      }
    }
  }
}
