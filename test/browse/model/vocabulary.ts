/** Few values, so that selections overlap and sorts tie, in the spellings that trip up an index. */

export const TEXT_VALUES: Record<string, string[]> = {
  color: [
    'White',
    'white ',
    'Black',
    'BLACK',
    'Ivory',
    'Deep Red',
    'Crème',
    'Cre\u0300me',
    'Синий',
  ],
  size: ['S', 'M', 'm', 'L', 'XL'],
  brand: ['Aster', 'aster', 'Nordvik', 'Okari', 'Fjell', 'Quill', 'Østerby'],
  style: ['Loft', 'Modern', 'Rustic', 'Mid-century'],
  'lamp base': ['E27', 'E26', 'E14', 'GU10', '-80C', '01:00 PM', 'C++'],
  batch: Array.from({ length: 150 }, (_, number) => `Lot${number}`),
};

export const NUMBER_VALUES: Record<string, number[]> = {
  width: [10, 20, 40, 40, 55, 55.5, 56, 80, 120, 160.25, 1000],
  weight: Array.from({ length: 400 }, (_, step) => ((step * 37) % 400) / 4),
  offset: [-40, -2.5, 0, 0.1, 0.3, 7],
};

export const PRICES = [
  '0',
  '0.10',
  '9.99',
  '10',
  '10',
  '55.50',
  '55.51',
  '99.90',
  '100',
  '500',
  '1299',
];

export const SECTIONS = [
  'lighting',
  'lighting/pendants',
  'lighting/pendants/glass',
  'lighting/spots',
  'lighting-parts',
  'furniture',
  'furniture/sofas',
  'furniture/desks',
  'outlet',
];

/** None is near an attribute value or a section name, so searches need not know if those count. */
export const WORDS =
  'velvet Velvety canopy Éclair eclipse walnut hammock chandelier trolley trellis кресло Zephyr'.split(
    ' ',
  );

export const SEARCHES = [
  ...WORDS,
  ...'velv vel ECLAIR ecl tr крес velvte canpy chandeleer chnadeleer креслл hammocks nothinglikeit'.split(
    ' ',
  ),
];

export const SYNONYMS = ['hammock', 'swinging cot', 'zephyr', 'walnut canopy'];

const ESCAPES = { ' ': '-', '-': '_', ':': '~3a', '+': '~2b' };
export const slugOf = (text: string) => text.replace(/[ :+-]/g, (sign) => ESCAPES[sign]);
