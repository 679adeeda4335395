import { fold } from '#schema/text';
import type { AttributeValue } from '../import/native-product.js';

export interface Unit {
  readonly symbol: string;
  readonly dimension: string;
  /** How many of the dimension's smallest listed unit make one of these. */
  readonly factor: number;
}

export interface Quantity {
  readonly amount: number;
  readonly unit: Unit | null;
}

// The first spelling is the symbol. Storage counts in 1,024s, as memory sizes do.
const UNITS_BY_DIMENSION: Record<string, Record<string, number>> = {
  length: {
    'mm мм millimeter millimeters millimetre millimetres': 1,
    'cm см centimeter centimeters centimetre centimetres': 10,
    'm м meter meters metre metres метр метра метров': 1000,
    'km км': 1e6,
    'in inch inches " ” ″ дюйм дюйма дюймов': 25.4,
    'ft foot feet': 304.8,
    'yd yard yards': 914.4,
  },
  mass: {
    'mg мг': 1,
    'g г гр gr gram grams грамм': 1000,
    'kg кг kgs kilogram kilograms': 1e6,
    'oz ounce ounces': 28_349.523125,
    'lb lbs pound pounds': 453_592.37,
  },
  volume: {
    'ml мл': 1,
    cl: 10,
    'l л liter liters litre litres литр литра литров': 1000,
    'm³ м³': 1e6,
  },
  area: { 'mm² мм²': 1, 'cm² см²': 100, 'm² м² кв.м sqm': 1e6 },
  storage: { 'KB кб kib': 1, 'MB мб mib': 1024, 'GB гб gib': 1024 ** 2, 'TB тб tib': 1024 ** 3 },
  power: { 'W вт watt watts': 1, 'kW квт': 1000 },
  energy: { 'Wh втч': 1, 'kWh квтч': 1000 },
  voltage: { 'V в volt volts': 1, 'kV кв': 1000 },
  current: { 'mA ма': 1, 'A а amp amps': 1000 },
  charge: { 'mAh мач': 1, 'Ah ач': 1000 },
  frequency: { 'Hz гц': 1, 'kHz кгц': 1e3, 'MHz мгц': 1e6, 'GHz ггц': 1e9 },
  time: { 'ms мс': 1, 'sec сек': 1000, 'min мин': 60_000, 'h ч hr hrs hour hours': 3_600_000 },
  months: { 'mo мес month months': 1, 'yr year years год года лет': 12 },
  flux: { 'lm лм lumen lumens': 1 },
  kelvin: { 'K к kelvin': 1 },
  celsius: { '°C °с': 1 },
  fahrenheit: { '°F': 1 },
  angle: { '° deg': 1 },
  loudness: { 'dB дб': 1 },
  pixels: { 'MP мп мпикс': 1 },
  rotation: { 'rpm об/мин': 1 },
  share: { '%': 1 },
  pieces: { 'pcs pc шт': 1 },
};

const unitsBySpelling = new Map<string, Unit>();
for (const [dimension, factors] of Object.entries(UNITS_BY_DIMENSION)) {
  for (const [written, factor] of Object.entries(factors)) {
    const spellings = written.split(' ');
    const unit = { symbol: spellings[0] ?? written, dimension, factor };
    for (const spelling of spellings) unitsBySpelling.set(fold(spelling), unit);
  }
}

export function findUnit(spelling: string | null | undefined): Unit | null {
  return (spelling && unitsBySpelling.get(fold(spelling).replace(/\.$/, ''))) || null;
}

/** The unit that ends a name such as `Ширина, мм` or `width (cm)`. */
export function unitInName(name: string): Unit | null {
  const [, afterComma, inBrackets] = /(?:,([^,]{1,14})|[([]([^([]{1,14})[)\]])$/.exec(name) ?? [];
  return findUnit(afterComma ?? inBrackets);
}

const QUANTITY = /^([+-]?\d{1,15}|[+-]?(?=\.))(?:([.,])(\d{1,15}))?\s*(\D.{0,13})?$/;

/** Reads `40`, `13,8` and `4 GB`. Null for other text, and for a number that reads two ways. */
export function readQuantity(value: AttributeValue): Quantity | null {
  if (typeof value !== 'string') {
    return typeof value === 'number' ? { amount: value, unit: null } : null;
  }
  const [, whole, mark, fraction = '', suffix] = QUANTITY.exec(value.trim()) ?? [];
  if (whole === undefined) return null;
  const unit = findUnit(suffix);
  if (suffix !== undefined && !unit) return null;
  // `1,200` is twelve hundred in one country and one point two in the next.
  const mayGroupThousands = fraction.length === 3 && /^[+-]?[1-9]\d{0,2}$/.test(whole);
  if (mayGroupThousands && (mark === ',' || !unit)) return null;
  const amount = Number(`${whole}.${fraction}`);
  return Number.isFinite(amount) ? { amount, unit } : null;
}

/** A bare number is taken to be in the target unit. Null when the two cannot be compared. */
export function convert({ amount, unit }: Quantity, target: Unit | null): number | null {
  if (unit === null || unit === target) return amount;
  if (unit.dimension !== target?.dimension) return null;
  // Rounded, so that 1.1 m is exactly the 110 cm that an inclusive bound names.
  return Number(((amount * unit.factor) / target.factor).toPrecision(12));
}
