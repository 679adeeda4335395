import type { Random } from '#cli/demo/random';
import type { Attributes, Product, ShopModel, Variant } from './shop-model.js';
import { NUMBER_VALUES, PRICES, TEXT_VALUES, WORDS } from './vocabulary.js';

const VALUES = { ...TEXT_VALUES, ...NUMBER_VALUES };

// How likely each attribute is. `brand`, `color` and `width` come at both levels, where the
// variant's replaces the product's.
const OF_PRODUCTS = {
  brand: 0.9,
  style: 0.7,
  'lamp base': 0.5,
  batch: 0.6,
  width: 0.7,
  color: 0.2,
};
const OF_VARIANTS = { color: 0.8, size: 0.6, width: 0.2, offset: 0.4, weight: 0.6, brand: 0.05 };

function randomAttributes(random: Random, chances: Record<string, number>): Attributes {
  const names = Object.keys(chances).filter((name) => random.chance(chances[name]));
  return Object.fromEntries(
    names.map((name) => [
      random.chance(0.2) ? name.toUpperCase() : name,
      random.several<string | number>(VALUES[name], random.chance(0.25) ? 3 : 1),
    ]),
  );
}

export const randomPrice = (random: Random) => (random.chance(0.08) ? null : random.pick(PRICES));
export const randomStock = (random: Random) => random.pick([null, 0, 0, 1, 7]);

export function randomVariant(random: Random, model: ShopModel): Variant {
  const stock = randomStock(random);
  return {
    id: `v${model.nextNumber()}`,
    price: randomPrice(random),
    stock,
    onHand: stock,
    published: random.chance(0.93),
    attributes: randomAttributes(random, OF_VARIANTS),
  };
}

export function randomProduct(random: Random, model: ShopModel): Product {
  const variantCount = random.chance(0.02) ? 40 : random.between(1, 4);
  return {
    // The order of ids is not the order of arrival, nor that of any locale.
    id: `${random.pick(['p', 'P', 'p-', 'я', '9'])}${model.nextNumber()}`,
    name: random.several(WORDS, 2).join(' '),
    description: random.several(WORDS, 2).join(', '),
    published: random.chance(0.93),
    sections: random.chance(0.1) ? [] : random.several(model.sections.toReversed(), 2),
    attributes: randomAttributes(random, OF_PRODUCTS),
    variants: Array.from({ length: variantCount }, () => randomVariant(random, model)),
  };
}
