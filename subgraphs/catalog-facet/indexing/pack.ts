import { constants, deflateSync, inflateSync } from 'node:zlib';

const ARRAYS = { Int32Array, Uint16Array, Uint32Array, Float64Array };
const HEADER_BYTES = 8;
const ALIGNMENT = 8;

/** Plain data with typed arrays in it, as JSON and the bytes of those arrays. */
export interface Packed {
  json: string;
  arrays: Buffer;
}

/** What stands in the JSON for a typed array. */
interface Reference {
  $array: keyof typeof ARRAYS;
  start: number;
  length: number;
}

type NumberArray = InstanceType<(typeof ARRAYS)[keyof typeof ARRAYS]>;

export function pack(value: unknown): Packed {
  const found = new Map<Reference, NumberArray>();
  let size = 0;
  const json = JSON.stringify(value, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const array = item as NumberArray;
    const reference = { $array: array.constructor.name, start: size, length: array.length };
    found.set(reference as Reference, array);
    size += Math.ceil(array.byteLength / ALIGNMENT) * ALIGNMENT;
    return reference;
  });
  const arrays = Buffer.alloc(size);
  for (const [reference, array] of found) {
    const copy = viewOf(arrays, reference);
    copy.set(array);
    if (mostlyAscends(copy)) for (let i = copy.length - 1; i > 0; i--) copy[i]! -= copy[i - 1]!;
  }
  return { json, arrays };
}

/** The sizes of the deflated JSON and of the inflated arrays, then both, deflated. */
export function compress({ json, arrays }: Packed): Buffer {
  const text = deflateSync(json, { level: constants.Z_BEST_SPEED });
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(text.length);
  header.writeUInt32LE(arrays.length, 4);
  return Buffer.concat([header, text, deflateSync(arrays, { strategy: constants.Z_RLE })]);
}

/** The arrays are inflated where they will stay, so loading a large index leaves little garbage. */
export function unpack(compressed: Buffer): unknown {
  const textEnd = HEADER_BYTES + compressed.readUInt32LE();
  const chunkSize = compressed.readUInt32LE(4) + constants.Z_MIN_CHUNK;
  const arrays = inflateSync(compressed.subarray(textEnd), { chunkSize });
  const json = inflateSync(compressed.subarray(HEADER_BYTES, textEnd)).toString();
  return JSON.parse(json, (_, item: unknown) => {
    if (!isReference(item)) return item;
    const array = viewOf(arrays, item);
    if (mostlyAscends(array)) for (let i = 1; i < array.length; i++) array[i]! += array[i - 1]!;
    return array;
  });
}

/** Rows and offsets are kept as differences, which are small and so compress well. */
function mostlyAscends(
  array: NumberArray,
): array is Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer> {
  return array instanceof Uint16Array || array instanceof Uint32Array;
}

function viewOf(bytes: Buffer, { $array, start, length }: Reference): NumberArray {
  return new ARRAYS[$array](bytes.buffer as ArrayBuffer, bytes.byteOffset + start, length);
}

function isReference(item: unknown): item is Reference {
  return typeof item === 'object' && item !== null && '$array' in item;
}
