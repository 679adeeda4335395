import type { Random } from '#cli/demo/random';
import { type Filter, isWithin, type Rule, type ShopModel, sameText } from './shop-model.js';
import { NUMBER_VALUES, PRICES, TEXT_VALUES, WORDS } from './vocabulary.js';

export const RANGES = { ...NUMBER_VALUES, price: PRICES.map(Number) };
const TEXTS = { ...TEXT_VALUES, name: WORDS };

const negated = (text: string, rule: Rule): Rule => ({
  text,
  holds: (offer) => !rule.holds(offer),
});

function anyValue(attribute: string, text: string, passes: (value) => boolean): Rule {
  return {
    text: `\`${attribute}\` ${text}`,
    holds: (offer) => offer.values(attribute).some(passes),
  };
}

function textRule(random: Random): Rule {
  const attribute = random.pick(Object.keys(TEXTS));
  const several = random.several<string>(TEXTS[attribute], 3);
  const one = sameText(several[0]);
  const [start, middle, end] = [one.slice(0, 2), one.slice(1, 4) || one, one.slice(-2)];
  const test = (text, passes) => anyValue(attribute, text, (value) => passes(sameText(value)));
  const equals = test(`= "${several[0].toUpperCase()}"`, (value) => value === one);
  return random.pick([
    equals,
    negated(`\`${attribute}\` != «${several[0]}»`, equals),
    test(`in ("${several.join('", "')}")`, (value) => several.map(sameText).includes(value)),
    test(`contains "${middle}"`, (value) => value.includes(middle.trim())),
    test(`starts with "${start}"`, (value) => value.startsWith(start)),
    test(`ENDS WITH “${end}”`, (value) => value.endsWith(end)),
    { text: `has \`${attribute}\``, holds: (offer) => offer.values(attribute).length > 0 },
  ]);
}

function numberRule(random: Random): Rule {
  const attribute = random.pick(Object.keys(RANGES));
  const [low, high] = [0, 1]
    .map(() => random.pick<number>(RANGES[attribute]))
    .sort((a, b) => a - b);
  return random.pick([
    anyValue(attribute, `< ${high}`, (value) => value < high),
    anyValue(attribute, `<= ${low}`, (value) => value <= low),
    anyValue(attribute, `> ${low}`, (value) => value > low),
    anyValue(attribute, `>= ${high}`, (value) => value >= high),
    anyValue(attribute, `= ${low}`, (value) => value === low),
    anyValue(attribute, `between ${low} and ${high}`, (value) => value >= low && value <= high),
  ]);
}

function sectionRule(random: Random, model: ShopModel): Rule {
  const section = { path: random.pick(model.sections) };
  model.namedSections.push(section);
  return {
    text: `in section "${section.path}"`,
    holds: ({ product }) => product.sections.some((path) => isWithin(path, section.path)),
  };
}

export function randomRule(random: Random, model: ShopModel, depth = 2): Rule {
  if (depth === 0 || random.chance(0.35)) {
    return random.pick([textRule, textRule, numberRule, sectionRule])(random, model);
  }
  const [a, b] = [0, 1].map(() => randomRule(random, model, depth - 1));
  return random.pick<Rule>([
    { text: `(${a.text} and ${b.text})`, holds: (offer) => a.holds(offer) && b.holds(offer) },
    { text: `(${a.text} or ${b.text})`, holds: (offer) => a.holds(offer) || b.holds(offer) },
    negated(`not (${a.text})`, a),
  ]);
}

export function ruleFilter(random: Random, model: ShopModel, slug: string): Filter {
  const slugs = random.several(['one', 'two', 'three', 'four', 'five'], 5);
  const values = slugs.map((value) => ({ slug: value, rule: randomRule(random, model) }));
  return { slug, kind: 'CHECKBOX', values };
}

export function randomFilter(random: Random, model: ShopModel, slug: string): Filter {
  if (random.chance(0.6)) return ruleFilter(random, model, slug);
  if (random.chance(0.4))
    return { slug, kind: 'RANGE', attribute: random.pick(Object.keys(RANGES)) };
  return { slug, kind: 'CHECKBOX', attribute: random.pick(Object.keys(TEXT_VALUES)) };
}
