/**
 * Attributes share a few keyword fields, each term starting with its attribute's id, so that the
 * mapping does not grow with the catalog.
 */

/** The closing quote keeps one attribute's prefix from being the start of another's. */
export function prefixOf(attribute: string): string {
  return JSON.stringify(attribute);
}

/** A Lucene regular expression for every term of these attributes. */
export function termsPattern(attributes: readonly string[]): string {
  const literals = attributes.map((id) => prefixOf(id).replace(/[!-/:-@[-`{-~]/g, '\\$&'));
  return `(${literals.join('|')}).*`;
}

const SIGN = 1n << 63n;
const ALL = (1n << 64n) - 1n;
const scratch = new DataView(new ArrayBuffer(8));

/** A term that sorts among its attribute's others as the number does. */
export function numberTerm(attribute: string, number: number): string {
  // Adding zero turns -0 into 0.
  scratch.setFloat64(0, number + 0);
  const bits = scratch.getBigUint64(0);
  return prefixOf(attribute) + (bits ^ (bits & SIGN ? ALL : SIGN)).toString(16).padStart(16, '0');
}

export function numberOfTerm(term: string): number {
  const bits = BigInt(`0x${term.slice(-16)}`);
  scratch.setBigUint64(0, bits ^ (bits & SIGN ? SIGN : ALL));
  return scratch.getFloat64(0);
}

const SURROGATE_SHIFT = 0x10000 - 0xd800;

/** Keywords sort by code point and listings by code unit. After this shift, the two agree. */
export function toSortable(text: string): string {
  return text.replace(/[\ud800-\uffff]/g, (unit) =>
    String.fromCodePoint(unit.charCodeAt(0) + SURROGATE_SHIFT),
  );
}

export function fromSortable(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    String.fromCharCode(Number(character.codePointAt(0)) - SURROGATE_SHIFT),
  );
}
