import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixture, fixturePath, read } from './read.js';
import { workbook } from './workbook.js';

const PIECES = [
  ...'",;\t\n\r<>&{}[]|\\=:#-.09é\0',
  '',
  '""',
  '1,234',
  '1e999',
  'null',
  '__proto__',
  'constructor',
  '</offer>',
  '<![CDATA[',
  '&#0;',
  'parent',
];
const edits = fc.array(
  fc.record({ at: fc.nat(9999), cut: fc.nat(12), piece: fc.constantFrom(...PIECES) }),
  { minLength: 1, maxLength: 5 },
);

const samples = [
  ...readdirSync(fixturePath('')).map((name) => [name, fixture(name)]),
  [
    'workbook',
    workbook({
      Sheet1: [
        ['name', 'price'],
        ['Lamp', 5],
      ],
    }),
  ],
  ['gzip', gzipSync(fixture('plain.csv'))],
];

function damage(sample, changes) {
  const binary = typeof sample !== 'string';
  let text = binary ? sample.toString('latin1') : sample;
  for (const { at, cut, piece } of changes) {
    const start = at % (text.length + 1);
    // An archive keeps its length, or else every offset in it would be wrong.
    text = text.slice(0, start) + piece + text.slice(start + (binary ? piece.length : cut));
  }
  return Buffer.from(text, binary ? 'latin1' : 'utf8');
}

it.each(samples)('a damaged %s is refused, or gives well-formed records', async (_, sample) => {
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const result = await read(damage(sample, changes)).catch((error) => {
        if (error.code !== 'UNREADABLE_FILE') throw error;
      });
      for (const { price, compareAtPrice, stock } of result?.variants ?? []) {
        expect(`${price ?? 0} ${compareAtPrice ?? 0} ${stock ?? 0}`).toMatch(
          /^(?:\d+(?:\.\d+)? ){2}\d+$/,
        );
      }
      for (const { line, reason } of result?.rejected ?? []) {
        expect(line).toBeGreaterThan(0);
        expect(reason).not.toMatch(/undefined|\[object/);
      }
    }),
    { seed: 2027, numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  );
});
