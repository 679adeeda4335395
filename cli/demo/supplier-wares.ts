import { KINDS } from './kinds.js';
import { Random } from './random.js';
import { BRANDS, COLLECTIONS, list } from './vocabulary.js';

const WARES = 300;
const STOCKED_SHARE = 0.75;
const SEED = 5;

const VERDICTS = list(
  'Buyers like the finish and the solid build., Easy to put together and true to its picture., ' +
    'Good value; a few found it smaller than expected., Well packed and quick to arrive., ' +
    'Still looks new after a year of daily use.',
);

export interface Ware {
  id: number;
  title: string;
  brand: string;
  cents: number;
}

/** Each supplier stocks most of one range, at its own prices, so their lists overlap. */
export function waresOf(supplier: number): Ware[] {
  const own = new Random(SEED, -supplier);
  return Array.from({ length: WARES }, (_, id) => {
    const common = new Random(SEED, id);
    const kind = common.pick(KINDS);
    const title = `${common.pick(COLLECTIONS)} ${kind.noun}`;
    const brand = common.favour(BRANDS);
    const dollars = Math.round(common.between(...kind.price) * (0.9 + own.next() / 5));
    return { id, title, brand, cents: dollars * 100 - 10 };
  }).filter(() => own.chance(STOCKED_SHARE));
}

/** Invented, and always the same for one title. */
export function reviewOf(title: string): { title: string; stars: number; verdict: string } {
  const random = new Random(
    SEED,
    Buffer.from(title).reduce((hash, byte) => Math.imul(hash, 31) + byte, 0),
  );
  return { title, stars: random.between(34, 50) / 10, verdict: random.pick(VERDICTS) };
}
