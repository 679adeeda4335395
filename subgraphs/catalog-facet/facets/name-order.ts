import { isPlain, sortName } from '../search/words.js';
import { wordsFor } from './bits.js';
import { type StringTable, stringsOf, stringTable } from './string-table.js';

export interface NameOrder {
  /** Each product's `sortName`. */
  names: StringTable;
  /** The `leadingKey` of each, which settles most comparisons. */
  keys: Float64Array;
  /** The lowest and the highest key among each word's 32 variants. */
  zones: Float64Array;
}

export function nameOrder(foldedNames: StringTable, productOf: Uint16Array): NameOrder {
  const folded = stringsOf(foldedNames);
  const sortable = folded.every(isPlain) ? folded : folded.map(sortName);
  const keys = new Float64Array(sortable.map(leadingKey));
  const zones = new Float64Array(2 * wordsFor(productOf.length));
  productOf.forEach((product, variant) => {
    const zone = 2 * (variant >>> 5);
    const key = keys[product]!;
    if (variant % 32 === 0 || key < zones[zone]!) zones[zone] = key;
    if (key > zones[zone + 1]!) zones[zone + 1] = key;
  });
  return { names: sortable === folded ? foldedNames : stringTable(sortable), keys, zones };
}

/** A number that never orders two texts against the order of their code units. */
export function leadingKey(text: string): number {
  let key = 0;
  let open = true;
  for (let i = 0; i < 7; i++) {
    const unit: number = open && i < text.length ? Math.min(text.charCodeAt(i), 127) : 0;
    open &&= unit < 127;
    key = key * 128 + unit;
  }
  return key;
}
