import { slugify } from '#schema/text';
import { list } from './vocabulary.js';

interface DemoValue {
  slug: string;
  label: string;
  rule: string;
  tooltip?: string;
  swatch?: string;
}

/** A valid `FilterSaveInput`, once its group exists. */
export interface DemoFilter {
  slug: string;
  name: string;
  kind: 'CHECKBOX' | 'RANGE';
  group: string;
  attribute?: string;
  values?: DemoValue[];
  tooltip?: string;
  unit?: string;
}

function value(label: string, rule: string, tooltip?: string): DemoValue {
  return { slug: slugify(label), label, rule, tooltip };
}

function colour(label: string, swatch: string, shades: string): DemoValue {
  const quoted = list(shades).map((shade) => `"${shade}"`);
  return { ...value(label, `color in (${quoted.join(', ')})`), swatch };
}

function checkbox(group: string, name: string, values?: DemoValue[], tooltip?: string): DemoFilter {
  const source = values ? { values } : { attribute: name };
  return { slug: slugify(name), name, kind: 'CHECKBOX', group, tooltip, ...source };
}

function range(group: string, name: string, unit?: string, tooltip?: string): DemoFilter {
  return { slug: slugify(name), name, kind: 'RANGE', group, attribute: name, unit, tooltip };
}

// Burgundy is in no family on purpose: it gives the report of uncovered values something to find.
const COLOUR_FAMILIES = [
  colour('White', '#f7f6f2', 'white, ivory'),
  colour('Black', '#1f2023', 'black, charcoal'),
  colour('Grey', '#9a9da1', 'grey, silver'),
  colour('Brown', '#8a6644', 'walnut, sand'),
  colour('Gold', '#c2a053', 'brass, copper, mustard'),
  colour('Green', '#55785a', 'sage, forest, olive'),
  colour('Blue', '#3a5f8f', 'navy, sky, teal'),
  colour('Red', '#c0653f', 'terracotta, blush'),
];

const MATERIALS = [
  value(
    'Solid wood',
    'material starts with "solid" or material = "bamboo"',
    'Timber throughout, so it can be sanded and oiled again.',
  ),
  value('Veneer', 'material contains "veneer" or material = "laminate"'),
  value('Metal', 'material in ("steel", "aluminium")'),
  value('Glass', 'material contains "glass"'),
  value('Stone and ceramic', 'material in ("marble", "ceramic")'),
  value('Woven and paper', 'material in ("rattan", "paper")'),
];

const GOOD_FOR = [
  value(
    'Small spaces',
    'in section "furniture" and width <= 100 or in section "lighting" and width <= 20',
    'Furniture up to 100 cm wide, and lights up to 20 cm.',
  ),
  value('Tight budgets', 'price < 50 or in section "furniture" and price < 200'),
  value('Damp rooms', 'has `IP rating` and `IP rating` != "IP20"', 'Sealed against splashes.'),
  value('Reading', 'mounting in ("floor", "table") and wattage >= 9 and kelvin >= 3000'),
  value('Families', 'seats >= 3 and not upholstery in ("velvet", "bouclé")'),
];

const LIGHT_COLOURS = [
  { ...value('Warm', 'kelvin <= 3000', 'Up to 3,000 K, like a filament.'), swatch: '#ffd29a' },
  { ...value('Neutral', 'kelvin between 3001 and 4999'), swatch: '#fff1dc' },
  { ...value('Daylight', 'kelvin >= 5000', 'Crisp light for close work.'), swatch: '#dcebff' },
];

const BULBS = [
  value('Large screw', '`Lamp base` starts with "E2"', 'E26 and E27, the usual household bulb.'),
  value('Small screw', '`Lamp base` starts with "E1"', 'E12 and E14, or candle bulbs.'),
  value('Pin', '`Lamp base` starts with "G"', 'GU10 and G9.'),
  value('Built in', '`Lamp base` contains "LED"', 'There is no bulb to buy or change.'),
];

/** Twenty checkbox filters and three ranges. */
export const DEMO_FILTERS: DemoFilter[] = [
  range('basics', 'Price'),
  checkbox('basics', 'Brand'),
  checkbox(
    'basics',
    'Good for',
    GOOD_FOR,
    'Our own picks, worked out from each product’s details.',
  ),
  checkbox('basics', 'Room'),
  checkbox('look', 'Color', COLOUR_FAMILIES, 'Close shades go together: ivory counts as white.'),
  checkbox('look', 'Material', MATERIALS, 'What the frame or the body is made of.'),
  checkbox('look', 'Style'),
  checkbox('look', 'Finish'),
  checkbox('look', 'Shape'),
  checkbox('look', 'Upholstery'),
  range('fit', 'Width', 'cm', 'Measured at the widest point.'),
  checkbox('fit', 'Size'),
  checkbox('fit', 'Seats'),
  checkbox('fit', 'Storage'),
  checkbox('light', 'Light color', LIGHT_COLOURS),
  checkbox('light', 'Bulb', BULBS, 'The fitting that a replacement bulb must have.'),
  range(
    'light',
    'Wattage',
    'W',
    'The power drawn. An LED of 9 W is as bright as an old 60 W bulb.',
  ),
  checkbox('light', 'Dimmable'),
  checkbox('light', 'Mounting'),
  checkbox('light', 'Energy class', undefined, 'From A, the most efficient, downwards.'),
  checkbox('details', 'Assembly'),
  checkbox('details', 'Warranty'),
  checkbox('details', 'Country'),
];

const GROUPS = {
  basics: 'Basics',
  look: 'Look',
  fit: 'Size and fit',
  light: 'Light',
  details: 'Details',
};
const FIRST = 'price, brand, good-for, room, color, material, style';
const LIGHT = 'light-color, bulb, wattage, dimmable, mounting, energy-class';

/** The demo's groups, filters and bindings, as `filterSettingsApply` reads them. */
export const DEMO_SETTINGS_FILE = JSON.stringify({
  format: 1,
  groups: Object.entries(GROUPS).map(([slug, name], position) => ({ slug, name, position })),
  filters: DEMO_FILTERS.map((filter, position) => ({ ...filter, position })),
  bindings: Object.entries({
    '': `${FIRST}, width, size`,
    lighting: `${FIRST}, finish, shape, width, size, ${LIGHT}, warranty`,
    furniture: `${FIRST}, finish, upholstery, width, size, seats, storage, assembly, country`,
    'furniture/sofas': 'price, brand, good-for, color, style, upholstery, width, seats, warranty',
  }).map(([section, filters]) => ({ section, filters: list(filters) })),
});
