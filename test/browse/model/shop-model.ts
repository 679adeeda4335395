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
export class Offer {
  product: Product;
  variant: Variant;
  price: number | null;

  constructor(product: Product, variant: Variant, price: number | null) {
    Object.assign(this, { product, variant, price });
  }

  /** Products spell an attribute's name in lower case or in upper case. */
  values(attribute: string): (string | number)[] {
    if (attribute === 'price') return this.price === null ? [] : [this.price];
    if (attribute === 'name') return [this.product.name];
    const [own, shared] = [this.variant.attributes, this.product.attributes];
    const upper = attribute.toUpperCase();
    return own[attribute] ?? own[upper] ?? shared[attribute] ?? shared[upper] ?? [];
  }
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
  /** The sections that rules name. A rule follows its section when that moves. */
  namedSections: { path: string }[] = [];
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
    return new Offer(product, variant, price);
  }
}
