import type { Product, ShopModel } from './shop-model.js';

export const unaccented = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text: string) => unaccented(text).match(/\p{L}+/gu) ?? [];
const wordsIn = (product: Product) => wordsOf(`${product.name} ${product.description}`);

/** Whether so many insertions, removals, changes or swaps of neighbours turn one into the other. */
function isNear(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isNear(a.slice(1), b.slice(1), edits);
  if (edits === 0) return false;
  const rests = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return rests.some(([fromA, fromB]) => isNear(a.slice(fromA), b.slice(fromB), edits - 1));
}

export function searchTest(model: ShopModel, search: string): (product: Product) => boolean {
  const catalogWords = [...new Set(model.offers().flatMap(([{ product }]) => wordsIn(product)))];
  const typed = wordsOf(search);
  const tests: ((words: string[]) => boolean)[] = [];
  const hasAll = (phrase: string) => (words: string[]) =>
    wordsOf(phrase).every((part) => words.some((word) => word.startsWith(part)));

  while (typed.length > 0) {
    const phrase = [typed.slice(0, 2), typed.slice(0, 1)].find((start) =>
      model.synonyms.includes(start.join(' ')),
    );
    if (phrase) {
      typed.splice(0, phrase.length);
      tests.push((words) => model.synonyms.some((synonym) => hasAll(synonym)(words)));
      continue;
    }
    const text = typed.shift();
    const isStem = typed.length === 0 || text.length > 2;
    const asTyped = (word: string) => (isStem ? word.startsWith(text) : word === text);
    const edits = text.length < 4 || catalogWords.some(asTyped) ? 0 : text.length < 8 ? 1 : 2;
    tests.push((words) => words.some((word) => asTyped(word) || isNear(text, word, edits)));
  }
  return (product) => tests.every((test) => test(wordsIn(product)));
}
