export const NOT_ASCII = /[^\0-\x7f]/;

/** The form in which names and values are compared: without case, outer spaces or Unicode form. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.trim().toLowerCase();
  // Through upper case, so that `ß` equals `SS` and a final sigma equals any other.
  return text.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

const LETTERS = String.raw`\p{L}\p{N}\p{M}`;
const NEEDS_ESCAPE = new RegExp(`[^${LETTERS}.]|^\\.|(?<=\\.)\\.`, 'gu');
const WORD_BREAK = new RegExp(`[^${LETTERS}]+`, 'gu');
const PLAIN_WORDS = /^[a-z\d]+(?: [a-z\d]+){0,100}$/;
const SLUG = new RegExp(`^(?!\\.)[${LETTERS}._~-]+$`, 'u');

const hex = (unit: string, width: number) => unit.charCodeAt(0).toString(16).padStart(width, '0');
const escapeUnit = (unit: string) => (unit <= '\xff' ? `~${hex(unit, 2)}` : `~u${hex(unit, 4)}`);

/**
 * The slug of an attribute value, from its folded text alone. No two values share one, and none
 * holds a character with a meaning in an address: `c++` is `c~2b~2b` and `-80c` is `_80c`.
 */
export function valueSlug(folded: string): string {
  return folded.replace(NEEDS_ESCAPE, (character) => {
    if (character === ' ') return '-';
    if (character === '-') return '_';
    return character.split('').map(escapeUnit).join('');
  });
}

/** The folded text that `valueSlug` was given. */
export function valueOfSlug(slug: string): string {
  return slug.replace(/[-_]|~u([0-9a-f]{4})|~([0-9a-f]{2})/g, (match, wide, narrow) => {
    if (match.length === 1) return match === '-' ? ' ' : '-';
    return String.fromCharCode(Number.parseInt(wide ?? narrow, 16));
  });
}

/**
 * A readable slug for a section, product or filter, in the name's own script. Different names can
 * give the same slug, and a name with no letter or digit gives an empty one.
 */
export function slugify(name: string): string {
  const folded = fold(name);
  if (PLAIN_WORDS.test(folded)) return folded.replaceAll(' ', '-');
  return folded
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .replace(WORD_BREAK, '-')
    .replace(/^-|-$/g, '');
}

/** Whether text can stand as a slug in an address. */
export function isSlug(text: string): boolean {
  return SLUG.test(text);
}

/** A slug path from one that a person typed, such as `/Lighting / Floor lamps`. */
export function sectionPath(typed: string): string {
  return typed.split('/').map(slugify).filter(Boolean).join('/');
}
