const ARRAYS = { Int32Array, Uint16Array, Uint32Array, Float64Array };
const LENGTH_BYTES = 4;

/** What stands in the JSON for a typed array. */
interface Reference {
  $array: keyof typeof ARRAYS;
  start: number;
  end: number;
}

/** Plain data with typed arrays in it: the length of its JSON, the JSON, and the arrays' bytes. */
export function pack(value: unknown): Buffer {
  const arrays: Uint8Array[] = [];
  let end = 0;
  const json = JSON.stringify(value, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    arrays.push(new Uint8Array(item.buffer, item.byteOffset, item.byteLength));
    end += item.byteLength;
    return { $array: item.constructor.name, start: end - item.byteLength, end };
  });
  const text = Buffer.from(json);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(text.length);
  return Buffer.concat([length, text, ...arrays]);
}

export function unpack(packed: Buffer): unknown {
  const textEnd = LENGTH_BYTES + packed.readUInt32LE();
  return JSON.parse(packed.toString('utf8', LENGTH_BYTES, textEnd), (_, item: unknown) => {
    if (!isReference(item)) return item;
    const copy = new Uint8Array(packed.subarray(textEnd + item.start, textEnd + item.end));
    return new ARRAYS[item.$array](copy.buffer);
  });
}

function isReference(item: unknown): item is Reference {
  return typeof item === 'object' && item !== null && '$array' in item;
}
