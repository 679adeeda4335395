import type { ReadRecord } from '../../native-product.js';
import { plain } from '../formats/plain.js';
import { type Reader, readItems } from '../read-items.js';
import type { Source } from '../source.js';
import { checkLayout } from '../tables/check-layout.js';
import { Layout } from '../tables/layout.js';
import { MAX_COLUMNS } from '../tables/table-format.js';
import { flatProductReader } from './flat.js';
import {
  isNative,
  isObject,
  isPartial,
  isScalar,
  needsNoOptions,
  parseObject,
  readNative,
} from './native.js';
import { idSkimmer } from './skim.js';
import { type JsonItem, jsonLines, jsonObjects, parseJson } from './values.js';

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

  const { options } = source;
  const readFlat = flatProductReader(options.map);
  const skims = options.skim && !options.decimal && flatKeys.length === 0;
  const skimId = idSkimmer(options.currency);

  const reader: Reader<JsonItem> = {
    read({ line, text }, notes) {
      const id = skims ? skimId(text) : undefined;
      if (id) return { kind: 'product', line, product: { id }, json: text };
      const object = parseObject(text);
      if (!isNative(object)) return readFlat(object, line, notes);
      const product = readNative(object, options);
      const json =
        product.id?.trim() && needsNoOptions(object, product, options) ? text : undefined;
      return { kind: 'product', line, product, partial: isPartial(product), json };
    },
    identify({ text }) {
      const { value } = parseJson(text);
      return isObject(value) && isScalar(value.id) ? { id: String(value.id) } : {};
    },
  };
  // Native numbers have one spelling, so there is nothing to scan for.
  yield* readItems([{ source, open }], reader, { scanFirst: flatKeys.length > 0 });
}

async function sampleFlatKeys(
  source: Source,
  batches: AsyncIterable<JsonItem[]>,
): Promise<string[]> {
  const keys = new Set<string>();
  let firstProblem: { line: number; problem?: string } | undefined;
  let objects = 0;
  let seen = 0;
  for await (const items of batches) {
    for (const { line, text } of items) {
      const { value, problem } = parseJson(text);
      if (!isObject(value)) firstProblem ??= { line, problem };
      else if (++objects && !isNative(value)) {
        for (const key of Object.keys(value)) if (keys.size < MAX_COLUMNS) keys.add(key);
      }
    }
    seen += items.length;
    if (seen >= SAMPLE_ITEMS) break;
  }
  if (objects > 0 || !firstProblem) return [...keys];
  const { line, problem = 'it is not an object' } = firstProblem;
  throw source.unreadable(`it holds no JSON products. Line ${line}: ${problem}`);
}
