import type { AttributeModel, EffectiveAttributes } from '../../attributes/attribute-model.js';
import { addCount } from '../../attributes/tally.js';
import type { StoredProduct } from '../../products/stored-product.js';
import type { Section, SectionTree } from '../../sections/section-tree.js';

const LONG_VALUE = 60;
const ADDRESS = /^(?:https?:)?\/\//i;

export interface AttributeUse {
  products: number;
  isOption: boolean;
  values: number;
  numbers: number;
  /** Values that are long, or addresses: nothing that a shopper would tick. */
  prose: number;
  distinct: Set<string>;
  productsBySection: Map<Section, number>;
}

/** How a sample of the published products uses its attributes. */
export class Survey {
  products = 0;
  hasPrices = false;
  readonly productsBySection = new Map<Section, number>();
  readonly uses = new Map<string, AttributeUse>();
  readonly #tree: SectionTree;
  readonly #model: AttributeModel;

  constructor(tree: SectionTree, model: AttributeModel) {
    this.#tree = tree;
    this.#model = model;
  }

  add(product: StoredProduct): void {
    const used = new Set<AttributeUse>();
    this.#addValues(this.#model.ofProduct(product), false, used);
    for (const { attributes, price, unpublished } of product.variants) {
      if (unpublished) continue;
      this.hasPrices ||= price !== undefined;
      this.#addValues(this.#model.read(attributes), true, used);
    }
    const paths = product.sectionIds.flatMap((id) => this.#tree.byId(id)?.breadcrumbs ?? []);
    const sections = new Set(paths);
    for (const counts of [this, ...used]) {
      counts.products++;
      for (const section of sections) addCount(counts.productsBySection, section, 1);
    }
  }

  #addValues(attributes: EffectiveAttributes, isOption: boolean, used: Set<AttributeUse>): void {
    for (const [id, values] of attributes) {
      const use = this.uses.get(id) ?? this.#firstUse(id);
      used.add(use);
      use.isOption ||= isOption;
      use.values += values.length;
      for (const { folded, givenUnit } of values) {
        if (givenUnit !== null) use.numbers++;
        if (folded.length > LONG_VALUE || ADDRESS.test(folded)) use.prose++;
        else use.distinct.add(folded);
      }
    }
  }

  #firstUse(id: string): AttributeUse {
    const counts = { products: 0, values: 0, numbers: 0, prose: 0 };
    const use = {
      ...counts,
      isOption: false,
      distinct: new Set<string>(),
      productsBySection: new Map(),
    };
    this.uses.set(id, use);
    return use;
  }
}
