import type { ReadRecord } from '../../native-product.js';
import { RowProblem } from '../draft.js';
import { plain } from '../formats/plain.js';
import { type Reader, readItems } from '../read-items.js';
import type { Source } from '../source.js';
import { checkLayout } from '../tables/check-layout.js';
import { Layout } from '../tables/layout.js';
import { MAX_COLUMNS } from '../tables/table-format.js';
import { flatProductReader } from './flat.js';
import { isNative, isObject, isScalar, needsNoOptions, readNative } from './native.js';
import { type JsonItem, jsonLines, jsonObjects } from './values.js';

const SAMPLE_ITEMS = 1_000;
const OPENS_LIST = /^\s*(?:\{(?:[^[\]{}]*?"products"|\s*"(?:items|data|results|hits)")\s*:\s*)?\[/;
const INDENTED_OBJECT = /^\s*\{[ \t]*[\r\n]+\s*"/;

/** Reads JSON Lines, an array, or an object that wraps an array, of native or flat products. */
export async function* readJson(source: Source, head: string): AsyncGenerator<ReadRecord[]> {
  const skipChars =
    OPENS_LIST.exec(head)?.[0].length ?? (INDENTED_OBJECT.test(head) ? 0 : undefined);
  const open = (): AsyncIterable<JsonItem[]> =>
    skipChars === undefined ? jsonLines(source) : jsonObjects(source, skipChars);
  const flatKeys = await sampleFlatKeys(source, open());
  const name = skipChars === undefined ? 'JSON Lines' : 'JSON';
  if (flatKeys.length === 0) source.recognised(`Storegraph ${name}`);
  else checkLayout(source, { ...plain, name }, new Layout(flatKeys, plain, source.options.map));

  const readFlat = flatProductReader(source.options.map);

  const reader: Reader<JsonItem> = {
    read({ line, text, value, problem }, notes) {
      if (problem) throw new RowProblem(`It is not valid JSON: ${problem}`);
      if (!isObject(value)) throw new RowProblem('A product must be a JSON object.');
      if (!isNative(value)) return readFlat(value, line, notes);
      const product = readNative(value, source.options);
      const partial = product.name === undefined;
      const whole =
        !partial && product.id?.trim() && needsNoOptions(value, product, source.options);
      return { kind: 'product', line, product, partial, json: whole ? text : undefined };
    },
    identify: ({ value }) =>
      isObject(value) && isScalar(value.id) ? { id: String(value.id) } : {},
  };
  // Native numbers have one spelling, so there is nothing to scan for.
  yield* readItems([{ source, open }], reader, { scanFirst: flatKeys.length > 0 });
}

async function sampleFlatKeys(
  source: Source,
  batches: AsyncIterable<JsonItem[]>,
): Promise<string[]> {
  const keys = new Set<string>();
  let firstProblem: JsonItem | undefined;
  let objects = 0;
  let seen = 0;
  for await (const items of batches) {
    for (const item of items) {
      if (!isObject(item.value)) firstProblem ??= item;
      else if (++objects && !isNative(item.value)) {
        for (const key of Object.keys(item.value)) if (keys.size < MAX_COLUMNS) keys.add(key);
      }
    }
    seen += items.length;
    if (seen >= SAMPLE_ITEMS) break;
  }
  if (objects > 0 || !firstProblem) return [...keys];
  const { line, problem = 'it is not an object' } = firstProblem;
  throw source.unreadable(`it holds no JSON products. Line ${line}: ${problem}`);
}
