import { describe, expect, test } from 'vitest';
import { checkRule } from '#schema/rules/check';
import { cursorAt } from '#schema/rules/cursor';
import { matches } from '#schema/rules/evaluate';
import {
  MAX_RULE_CONDITIONS,
  MAX_RULE_DEPTH,
  MAX_RULE_LENGTH,
  parseRule,
} from '#schema/rules/parse';
import { fold } from '#schema/text';

const attributes = {
  color: ['White', 'Ivory'],
  material: ['Solid oak'],
  width: [140],
  offset: [-2.5],
  price: [99.9],
  'lamp base': ['E27'],
  цвет: ['Белый'],
  street: ['Straße'],
  notes: ['say "hi"'],
  dimmable: [true],
};
const lamp = {
  sectionPaths: ['lighting/floor-lamps'],
  values: (id) =>
    (attributes[id] ?? []).map((value) => ({
      folded: fold(String(value)),
      number: typeof value === 'number' ? value : null,
    })),
};

describe('a rule', () => {
  test.each([
    ['color in ("white", "red") and not material contains "pine"', true],
    ['COLOR = " IVORY " AND Material Starts With "SOLID"', true],
    ['color != "white"', false],
    ['color not in ("red", "blue",)', true],
    ['material ends with "oak" and material not contains "veneer"', true],
    ['width between 140 and 140', true],
    ['width = 140.0 and width = "140"', true],
    ['width < 140 or width > 140', false],
    ['width <= 140 and width ≥ 140 and offset < -2 and price < 99.91', true],
    ['color > 0', false],
    ['weight < 5 or weight >= 5 or weight = 5 or has weight', false],
    ['weight != 5', true],
    ['`Lamp base` starts with "E2" and has width', true],
    ['ЦВЕТ = «белый» and цвет = “БЕЛЫЙ” and цвет = „белый“ and цвет = ‘белый’', true],
    ['street = "STRASSE" and ｃｏｌｏｒ = "ｗｈｉｔｅ"', true],
    ['notes = "say \\"hi\\"" and dimmable = true', true],
    ['in section "lighting" and in section "/Lighting / Floor lamps"', true],
    ['in section "light"', false],
    ['has color or has weight and has depth', true],
    ['(has color or has weight) and has depth', false],
    ['not has weight and has depth', false],
    ['has\u00a0color\r\n\tand(has width)', true],
  ])('%s is %s', (source, verdict) => {
    const { rule, problems } = parseRule(source);
    expect(problems).toEqual([]);
    expect(matches(rule, lamp)).toBe(verdict);
  });
});

describe('a mistake', () => {
  const vocabulary = {
    attributes: new Map(['Color', 'Lamp base', 'Width'].map((name) => [fold(name), { name }])),
    sectionPaths: new Set(['lighting', 'lighting/pendants']),
  };

  test.each([
    ['', 1, 1, 'an attribute name', null],
    ['color = white', 1, 9, 'Did you mean "white"?', '"white"'],
    ['has width and\r\n  colr = "x"', 2, 3, 'Did you mean `Color`?', 'Color'],
    ['lampbase = "E27"', 1, 1, 'Did you mean `Lamp base`?', '`Lamp base`'],
    ['Lamp base = "E27"', 1, 6, 'backticks', null],
    ['prise < 5', 1, 1, 'Did you mean `price`?', 'price'],
    ['has voltage', 1, 5, 'No product has an attribute `voltage`.', null],
    ['color = "white', 1, 9, 'never closed', null],
    ['(has color', 1, 11, '`)`', null],
    ['width between 9 and 1', 1, 7, 'smaller number first', null],
    ['width < 5cm', 1, 9, 'Expected a number', null],
    ['color contains " "', 1, 16, 'empty', null],
    [
      'in section "lighting/pendats"',
      1,
      1,
      '"lighting/pendants"',
      'in section "lighting/pendants"',
    ],
  ])('in %j is placed and named', (source, line, column, words, suggestion) => {
    expect(checkRule(source, vocabulary)).toMatchObject({
      rule: null,
      problems: [{ line, column, suggestion, message: expect.stringContaining(words) }],
    });
  });

  test.each([
    ['levels', MAX_RULE_DEPTH, (size) => `${'('.repeat(size)}has a${')'.repeat(size)}`],
    ['levels', MAX_RULE_DEPTH, (size) => `${'not '.repeat(size)}has a`],
    ['conditions', MAX_RULE_CONDITIONS, (size) => Array(size).fill('(has a)').join(' or ')],
    ['characters', MAX_RULE_LENGTH, (size) => 'has a'.padEnd(size)],
  ])('of too many %s starts just past the limit', (unit, limit, ruleOfSize) => {
    expect(parseRule(ruleOfSize(limit)).problems).toEqual([]);
    expect(parseRule(ruleOfSize(limit + 1)).problems[0].message).toContain(`${limit} ${unit}`);
  });
});

describe('the cursor', () => {
  const valuesOf = (attributeId) => ({ kind: 'value', attributeId });

  test.each([
    ['|', '', { kind: 'attribute' }],
    ['has a and Col|or = 1', 'Color', { kind: 'attribute' }],
    ['`Lamp b|', '`Lamp b', { kind: 'attribute' }],
    ['color = |', '', valuesOf('color')],
    ['color = "wh|" and has a', '"wh"', valuesOf('color')],
    ['a = 1 or `Lamp base` not in ("E27", 5, "g|', '"g', valuesOf('lamp base')],
    ['width between 1 and |', '', { ...valuesOf('width'), text: false }],
    ['in section "lig|', '"lig', { kind: 'section' }],
    ['color = "white"|', '', null],
    ['= = |', '', null],
  ])('in %s replaces %j', (marked, replaced, wants) => {
    const source = marked.replace('|', '');
    const cursor = cursorAt(source, marked.indexOf('|'));
    expect(cursor).toMatchObject({ wants });
    expect(source.slice(cursor.from, cursor.to)).toBe(replaced);
  });

  test('offers the keywords that fit', () => {
    expect(cursorAt('color sta', 9).keywords).toEqual(['starts with']);
    expect(cursorAt('has color ', 10).keywords).toEqual(['and', 'or']);
  });
});
