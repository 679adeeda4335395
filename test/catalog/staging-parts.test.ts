import { expect, test } from 'vitest';
import { KeyTable } from '#subgraphs/catalog-facet/import/pipeline/key-table';
import { Spool } from '#subgraphs/catalog-facet/import/pipeline/spool';

test('a key table tells apart a million keys that are nearly alike', () => {
  const table = new KeyTable();
  const keyOf = (n) => [`p${n}`, `${n}-лампа`, `\0${n}\0`, `${'0'.repeat(n % 7)}.${n}`][n % 4];
  let mistakes = 0;
  for (let n = 1; n <= 1_000_000; n++) mistakes += Number(table.set(keyOf(n), n) !== 0);
  for (let n = 1; n <= 1_000_000; n++) mistakes += Number(table.get(keyOf(n)) !== n);
  expect(mistakes).toBe(0);
});

test('a spool gives back pieces of any size, from several files, until it forgets them', async () => {
  const sizes = [0, 1, 349_000, 17, 1_500_000, 5, 200_000, 200_000];
  const texts = Array.from({ length: 160 }, (_, at) => `${'aя€'[at % 3]}`.repeat(sizes[at % 8]));
  const spool = new Spool();
  try {
    for (const [at, text] of texts.entries()) {
      spool.append(`${at}:`, text);
      await spool.hasRoom();
    }
    await spool.end();
    const wrong = texts.filter((text, at) => `${spool.read(at, at % 2 === 0)}` !== `${at}:${text}`);
    expect(wrong).toHaveLength(0);
    spool.forgetBefore(150);
    expect(`${spool.read(150, false)}` === `150:${texts[150]}`).toBe(true);
    expect(() => spool.read(1, false)).toThrow();
  } finally {
    await spool.close();
  }
});
