import type {
  Attributes,
  NativeProduct,
  NativeVariant,
} from '#subgraphs/catalog-facet/import/native-product';
import { KINDS, type Kind } from './kinds.js';
import { Random } from './random.js';
import { FEWEST_SECTIONS, SectionTree } from './sections.js';
import * as words from './vocabulary.js';

export interface DemoOptions {
  count: number;
  seed?: number;
  /** The size of the section tree. A section appears once a product falls into it. */
  sections?: number;
}

const COLOUR_NAMES = Object.keys(words.COLOURS);
const SIZE_MARKUP = { Small: 0.85, Medium: 1, Large: 1.25 };
const SIZES = Object.keys(SIZE_MARKUP) as (keyof typeof SIZE_MARKUP)[];
const WARRANTIES = words.list('2 years, 1 year, 5 years, 10 years');
const ASSEMBLY = words.list('Some assembly, Ready to use, Flat pack');
const IP_RATINGS = words.list('IP20, IP44, IP54, IP65');
const ENERGY_CLASSES = words.list('E, D, F, C, B, A');

/** A lighting and furniture shop, one product at a time. The same options give the same shop. */
export function* generateProducts(options: DemoOptions): Generator<NativeProduct> {
  const { count, seed = 1, sections = FEWEST_SECTIONS } = options;
  const tree = new SectionTree(sections);
  for (let number = 1; number <= count; number++) {
    yield product(number, tree, new Random(seed, number));
  }
}

function product(number: number, tree: SectionTree, random: Random): NativeProduct {
  const kind = random.pick(KINDS);
  const shelf = tree.place(kind, random);
  const isLamp = kind.section[0] === 'Lighting';
  const brand = random.favour(words.BRANDS);
  const collection = shelf.collection ?? random.pick(words.COLLECTIONS);
  const style = shelf.style ?? random.favour(words.STYLES);
  const material = random.favour(isLamp ? words.LAMP_MATERIALS : words.FURNITURE_MATERIALS);
  const finish = random.favour(words.FINISHES);
  const rooms = random.several(kind.rooms, 2);
  const width = random.between(...kind.widthCm);
  const height = random.between(...kind.heightCm);
  const onSale = random.chance(0.12);
  const variants = variantsOf(number, kind, onSale, random);
  return {
    id: `p${number}`,
    name: `${collection} ${material.toLowerCase()} ${kind.noun}`,
    description:
      `${style} ${kind.noun} from ${brand}, made of ${material.toLowerCase()} with ` +
      `${finish.toLowerCase()} surfaces. It is ${width} cm wide and ${height} cm high.`,
    images: [...new Set(variants.flatMap((variant) => variant.image ?? []))],
    sections: onSale ? [shelf.path, ['Sale']] : [shelf.path],
    attributes: {
      Brand: brand,
      Collection: collection,
      Style: [...new Set([style, ...(random.chance(0.3) ? [random.pick(words.STYLES)] : [])])],
      Material: material,
      Finish: finish,
      Room: rooms,
      Shape: random.favour(words.SHAPES),
      Country: random.favour(words.COUNTRIES),
      Warranty: random.favour(WARRANTIES),
      Width: width,
      Height: height,
      ...(isLamp ? lampAttributes(kind, random) : furnitureAttributes(kind, random)),
    },
    variants,
  };
}

function lampAttributes(kind: Kind, random: Random): Attributes {
  return {
    'Lamp base': random.favour(words.LAMP_BASES),
    Wattage: random.pick([4, 4.5, 6, 7.5, 9, 12, 15, 25, 40, 60]),
    Kelvin: random.favour([2700, 3000, 4000, 2200, 5000, 6500]),
    Dimmable: random.chance(0.55) ? 'Yes' : 'No',
    'IP rating': random.favour(IP_RATINGS),
    'Energy class': random.favour(ENERGY_CLASSES),
    ...(kind.mounting && { Mounting: kind.mounting }),
  };
}

function furnitureAttributes(kind: Kind, random: Random): Attributes {
  return {
    Assembly: random.favour(ASSEMBLY),
    ...(kind.seats && {
      Seats: random.between(...kind.seats),
      Upholstery: random.favour(words.FABRICS),
    }),
    ...(kind.hasStorage && { Storage: random.several(words.STORAGE, 2) }),
  };
}

/** Not every colour comes in every size, which is what makes matching on one variant matter. */
function variantsOf(number: number, kind: Kind, onSale: boolean, random: Random): NativeVariant[] {
  const [cheapest, dearest] = kind.price;
  const basePrice = cheapest * (dearest / cheapest) ** random.next();
  const sized = random.chance(0.4);
  const options = random.several(COLOUR_NAMES, 3).flatMap((colour) => {
    const sizes = sized ? random.several(SIZES, 3) : [null];
    return sizes.map((size) => ({ colour, size }));
  });
  return options.map(({ colour, size }, index) => {
    const listPrice = basePrice * (size ? SIZE_MARKUP[size] : 1);
    return {
      id: `p${number}-${index + 1}`,
      sku: `${kind.id.slice(0, 3).toUpperCase()}-${number}-${index + 1}`,
      price: priceTag(onSale ? listPrice * 0.75 : listPrice),
      ...(onSale && { compareAtPrice: priceTag(listPrice) }),
      stock: random.chance(0.12) ? 0 : random.between(1, 60),
      image: `/demo/images/${kind.id}-${colour.toLowerCase()}.svg`,
      attributes: { Color: colour, ...(size && { Size: size }) },
    };
  });
}

function priceTag(amount: number): string {
  return amount < 100 ? `${Math.floor(amount)}.90` : `${Math.round(amount / 5) * 5 - 1}.00`;
}
