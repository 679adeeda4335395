import fc from 'fast-check';
import { expect, test } from 'vitest';
import { descriptionAsHtml, safeDescription } from '#subgraphs/catalog-facet/products/description';
import { cleanImage } from '#subgraphs/catalog-facet/products/product-edit';

test.each([
  [
    'Salt & pepper, 3 < 4\nSecond line',
    'Salt & pepper, 3 < 4\nSecond line',
    'Salt &amp; pepper, 3 &lt; 4<br />Second line',
  ],
  [
    '<p style="x">One&nbsp;<b onclick="x()">two</b></p><p>Tom &amp; Jo</p>',
    'One two\nTom & Jo',
    '<p>One\u00a0<b>two</b></p><p>Tom &amp; Jo</p>',
  ],
  ['Hi<script>x()</script><img src=x onerror=x()>', 'Hi', 'Hi'],
  ['<a href="javascript:x()">link</a>', 'link', '<a>link</a>'],
  ['&lt;script&gt;x', '< script>x', '&lt;script&gt;x'],
  ['<style>p {}</style>', undefined, null],
])('the description %j is safe as text and as HTML', (written, text, html) => {
  const safe = safeDescription(written);
  expect([safe.description, descriptionAsHtml(safe)]).toEqual([text, html]);
});

test('no mix of markup leaves a tag in the text, and an exported description imports as it was', () => {
  const parts = [
    '<',
    '>',
    '&lt;',
    '&amp;',
    'lt;',
    '<p>',
    '</p>',
    '<b',
    'script',
    '<!--',
    '"',
    ' ',
    'a',
    '<br>',
    '\n',
  ];
  const written = fc
    .array(fc.constantFrom(...parts), { maxLength: 12 })
    .map((list) => list.join('').trim());
  const holds = (text) => {
    const safe = safeDescription(text);
    expect(safe.description ?? '').not.toMatch(/<[a-z!/]/i);
    expect(descriptionAsHtml(safe) ?? '').not.toMatch(/<(?!\/?(?:p|b|a|br)(?: \/)?>)/);
    expect(safeDescription(safe.descriptionHtml ?? safe.description ?? null)).toEqual(safe);
  };
  fc.assert(fc.property(written, holds), { seed: 7, numRuns: 2000 });
});

test('an image address that could run a script is dropped', () => {
  const unsafe = ['javascript:x()', ' JaVa\tScript:x()', 'data:text/html,x', 'vbscript:x'];
  expect(unsafe.map(cleanImage)).toEqual(unsafe.map(() => null));
  const safe = ['https://x.example/a.jpg', '//x.example/a.jpg', '/m/h/a.jpg', 'a.jpg?t=1:2'];
  expect(safe.map(cleanImage)).toEqual(safe);
});
