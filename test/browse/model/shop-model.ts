/** A shop as plain data. Nothing in this folder uses the product's logic, only its public API. */

export type Attributes = Record<string, (string | number)[]>;

export interface Variant {
  id: string;
  price: string | null;
  /** The figure that the catalog last gave. */
  stock: number | null;
  onHand: number | null;
  published: boolean;
  attributes: Attributes;
}

export interface Product {
  id: string;
  name: string;
  description: string;
  published: boolean;
  /** Slug paths. */
  sections: string[];
  attributes: Attributes;
  variants: Variant[];
}

/** One variant, with all that a rule or a filter can read of it. */
export interface Offer {
  product: Product;
  variant: Variant;
  price: number | null;
  values(attribute: string): (string | number)[];
}

/** A rule twice over: as an admin writes it, and as plain code. */
export interface Rule {
  text: string;
  holds(offer: Offer): boolean;
}

export interface Filter {
  slug: string;
  kind: 'CHECKBOX' | 'RANGE';
  attribute?: string;
  values?: { slug: string; rule: Rule }[];
}

export const sameText = (text: string | number) =>
  String(text).normalize('NFC').trim().toLowerCase();
export const isWithin = (path: string, section: string) => `${path}/`.startsWith(`${section}/`);
export const parentOf = (path: string) => path.split('/').slice(0, -1).join('/');

export class ShopModel {
  /** In the order they were added. */
  products = new Map<string, Product>();
  sections: string[] = [];
  filters = new Map<string, Filter>();
  /** Filter slugs by section path, the whole catalog's being empty. */
  bindings = new Map<string, string[]>();
  /** Product ids by section path. */
  pins = new Map<string, string[]>();
  /** Phrases that mean the same. */
  synonyms: string[] = [];
  /** By variant id. */
  salePrices = new Map<string, string>();
  /** Variants whose stock the order subgraph is known to have heard of. */
  settledVariants = new Set<string>();
  #lastNumber = 0;

  nextNumber(): number {
    return ++this.#lastNumber;
  }

  /** Each listed product's published variants. */
  offers(): Offer[][] {
    return [...this.products.values()]
      .filter((product) => product.published)
      .map((product) =>
        product.variants.filter((v) => v.published).map((v) => this.#offer(product, v)),
      )
      .filter((offers) => offers.length > 0);
  }

  #offer(product: Product, variant: Variant): Offer {
    const sale = Number(this.salePrices.get(variant.id) ?? Infinity);
    const price = variant.price === null ? null : Math.min(Number(variant.price), sale);
    const all = new Map<string, (string | number)[]>([
      ...Object.entries({ ...product.attributes, ...variant.attributes }).map(
        ([name, values]) => [sameText(name), values] as const,
      ),
      ['price', price === null ? [] : [price]],
      ['name', [product.name]],
    ]);
    return { product, variant, price, values: (attribute) => all.get(sameText(attribute)) ?? [] };
  }
}
