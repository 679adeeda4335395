import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cursorAt } from '#schema/rules/cursor';
import { matches } from '#schema/rules/evaluate';
import { parseRule } from '#schema/rules/parse';
import { printName, printText } from '#schema/rules/print';
import { leavesOf } from '#schema/rules/tree';
import { fold, isSlug, slugify, valueOfSlug, valueSlug } from '#schema/text';

const runs = { seed: 20270102, numRuns: 1500 };
const NAMES = ['color', 'lamp base', 'ширина', 'and', 'a`b', 'notes'];
const TEXTS = ['oak', 'solid oak', 'белый', 'a"b\\', '色'];

const name = fc.constantFrom(...NAMES);
const text = fc.constantFrom(...TEXTS);
const number = fc.integer({ min: -4, max: 4 }).map((halves) => halves / 2);
const written = (value) =>
  typeof value === 'number' ? value : printText(` ${value.toUpperCase()}`);

/** Each generated rule is its text beside a plain function that says what the text means. */
const leaf = fc
  .tuple(name, fc.oneof(text, number), text, number, fc.nat(4))
  .chain(([id, value, fragment, bound, width]) => {
    const subject = printName(id.toUpperCase());
    const any = (holds) => (item) => (item[id] ?? []).some(holds);
    const numeric = (holds) => any((one) => typeof one === 'number' && holds(one));
    return fc.constantFrom(
      [`has ${subject}`, any(() => true)],
      [`${subject} = ${written(value)}`, any((one) => one === value)],
      [`${subject}!=${written(value)}`, (item) => !item[id]?.includes(value)],
      [`${subject} IN (${written(value)},${bound})`, any((one) => one === value || one === bound)],
      [`${subject} contains ${written(fragment)}`, any((one) => `${one}`.includes(fragment))],
      [`${subject} starts with ${written(fragment)}`, any((one) => `${one}`.startsWith(fragment))],
      [`${subject} < ${bound}`, numeric((one) => one < bound)],
      [`${subject}>=${bound}`, numeric((one) => one >= bound)],
      [
        `${subject} between ${bound} and ${bound + width}`,
        numeric((one) => one >= bound && one <= bound + width),
      ],
    );
  });

const joined = (part, word, method) =>
  fc
    .array(part, { minLength: 1, maxLength: 3 })
    .map((parts) => [
      parts.map(([source]) => source).join(word),
      (item) => parts[method](([, holds]) => holds(item)),
    ]);

function ruleOfDepth(depth) {
  const term = depth
    ? fc.oneof(
        leaf,
        ruleOfDepth(depth - 1).map(([source, holds]) => [`(${source})`, holds]),
      )
    : leaf;
  const negated = term.map(([source, holds]) => [`not ${source}`, (item) => !holds(item)]);
  return joined(joined(fc.oneof(term, negated), ' And ', 'every'), '\nor ', 'some');
}

const item = fc.dictionary(name, fc.array(fc.oneof(text, number), { maxLength: 3 }));
const subjectOf = (attributes) => ({
  sectionPaths: [],
  values: (id) =>
    (attributes[id] ?? []).map((one) => ({
      folded: `${one}`,
      number: typeof one === 'number' ? one : null,
    })),
});

test('a parsed rule means what its text says, and each span holds its condition', () => {
  const property = fc.property(ruleOfDepth(1), fc.array(item), ([source, holds], items) => {
    const { rule } = parseRule(source);
    expect(items.map((one) => matches(rule, subjectOf(one)))).toEqual(items.map(holds));
    for (const { span, kind } of leavesOf(rule)) {
      expect(leavesOf(parseRule(source.slice(span.start, span.end)).rule)).toMatchObject([
        { kind },
      ]);
    }
  });
  fc.assert(property, { ...runs, numRuns: 300 });
});

test('any text gives a rule or a problem that points into it', () => {
  const pieces =
    'a|and|or|not|in|has|section|between|(|)|,|=|<|"|`|«|”|\\|1.|-|\n| |\0|\ud800'.split('|');
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(''));
  const damaged = fc
    .tuple(ruleOfDepth(0), fc.nat(60), fc.nat(3), fc.constantFrom(...pieces))
    .map(([[source], at, cut, piece]) => source.slice(0, at) + piece + source.slice(at + cut));
  const anyText = fc.oneof(soup, damaged, fc.string({ unit: 'binary' }));
  const property = fc.property(anyText, fc.nat(80), (source, offset) => {
    const { rule, problems } = parseRule(source);
    expect(problems.length).toBe(rule ? 0 : 1);
    for (const { line, column } of problems) {
      expect(column).toBeLessThanOrEqual(source.split(/\r\n?|\n/)[line - 1].length + 1);
    }
    const { from, to } = cursorAt(source, offset);
    expect(0 <= from && from <= to && to <= source.length).toBe(true);
  });
  fc.assert(property, runs);
});

test.each(['(', 'not ', '"', '`', '\\', '“', 'a = 1 and ', 'a in (1,', '9', ' '])(
  'the longest rule made of %j is refused',
  (piece) => {
    const source = piece.repeat(Math.floor(20_000 / piece.length));
    expect(parseRule(source).rule).toBeNull();
    expect(cursorAt(source, source.length).to).toBe(source.length);
  },
);

test('a value slug gives its value back, and is plain in an address', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'.-_~ u2bc+/,=%é色') });
  const property = fc.property(fc.oneof(awkward, fc.string({ unit: 'binary' })), (value) => {
    const folded = fold(value);
    fc.pre(folded !== '');
    const slug = valueSlug(folded);
    expect(valueOfSlug(slug)).toBe(folded);
    expect(isSlug(slug)).toBe(true);
    expect(decodeURI(new URL(`http://shop.test/${slug}`).pathname)).toBe(`/${slug}`);
    expect(slugify(slugify(value))).toBe(slugify(value));
  });
  fc.assert(property, runs);
});

test('slugs stay as published', () => {
  const values = ['-80C', '80C', '01:00 PM', 'C++', 'C', 'Тёмно синий', '2.5', '..'];
  expect(values.map((value) => valueSlug(fold(value))).join(' ')).toBe(
    '_80c 80c 01~3a00-pm c~2b~2b c тёмно-синий 2.5 ~2e~2e',
  );
  expect(['Men’s Décor & more', 'Люстры, бра'].map(slugify)).toEqual([
    'mens-decor-more',
    'люстры-бра',
  ]);
});
