import { fold } from '#schema/text';

const words = (list: string): Set<string> => new Set(list.split(' '));

const YES = words(
  '1 true yes y x on ja oui si sí sim да истина wahr vrai verdadero active enabled published publish visible live',
);
const NO = words(
  '0 -1 false no n off nein non não нет ложь falsch faux falso inactive disabled unpublished hidden draft archived private pending unlisted',
);
const IN_STOCK = words(
  'instock available preorder backorder onbackorder limitedavailability вналичии есть подзаказ auflager enstock',
);
const SOLD_OUT = words('outofstock soldout unavailable discontinued нетвналичии ausverkauft');
const PLACEHOLDER = /^(?:[-–—?]+|#?n\/a|null|nan|\\n)$/i;

/** A heading or keyword without case, spaces, punctuation or accents. */
export function keyOf(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function yesOrNo(text: string): boolean | undefined {
  // A data frame writes 1 as 1.0.
  const word = text.toLowerCase().replace(/\.0$/, '');
  if (YES.has(word)) return true;
  return NO.has(word) ? false : undefined;
}

export function isInStock(text: string): boolean | undefined {
  const key = keyOf(text);
  if (IN_STOCK.has(key)) return true;
  return SOLD_OUT.has(key) ? false : yesOrNo(text);
}

/** What spreadsheets and databases write for a missing value. */
export function isPlaceholder(text: string): boolean {
  return text.length <= 4 && PLACEHOLDER.test(text);
}

export function split(text: string, separator: string | RegExp): string[] {
  if (text === '') return [];
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter((part) => part !== '');
}

/** `Lighting > Pendants | Sale` is two sections. */
export function sectionPaths(text: string): string[][] {
  return split(text, '|')
    .map((path) => split(path, /[>»›]/))
    .filter((path) => path.length > 0);
}

/** A comma inside an address, as image services write them, does not end it. */
export function imageList(text: string): string[] {
  return split(text, /[|\n]|[,;]\s|[,;\s](?=https?:|\/)|(?<=\.(?:jpe?g|png|webp|gif))[,;]/i);
}
