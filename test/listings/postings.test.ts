import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PostingsBuilder } from '#subgraphs/catalog-facet/indexing/postings-builder';
import { words } from '#subgraphs/catalog-facet/search/words';

const PIECES = [
  ' ',
  '  ',
  '\n',
  '.',
  '-',
  'a',
  'Oak',
  '40',
  'É',
  'e\u0301',
  'ΟΔΟΣ',
  'ß',
  '灯',
  'ﬁ',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((it) => it.join(''));

function postings(texts, add) {
  const builder = new PostingsBuilder();
  for (const one of texts) add(builder, one);
  return builder.build(texts.map((_, row) => row));
}

test('remembering tokens finds the words that splitting each text finds', () => {
  const agree = (texts) => {
    expect(postings(texts, (builder, one) => builder.addTextRow(one))).toEqual(
      postings(texts, (builder, one) => builder.addRow(words(one))),
    );
  };
  fc.assert(fc.property(fc.array(text), agree), { seed: 1, numRuns: 500 });
  // Among so many tokens, some share a hash.
  agree(Array.from({ length: 100_000 }, (_, at) => (at ** 2 * 7919).toString(36)));
});
