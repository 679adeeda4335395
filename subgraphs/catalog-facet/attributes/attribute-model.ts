import { fold } from '#schema/text';
import type { AttributeValue } from '../import/native-product.js';
import type { StoredAttribute, StoredProduct, StoredVariant } from '../products/stored-product.js';
import { convert, findUnit, readQuantity, type Unit, unitInName } from './units.js';

export const SELLER = 'seller';

/** Sources keep their own names too, so that filters and rules on them go on working. */
export interface AttributeAlias {
  attribute: string;
  unit: string | null;
  sources: { name: string; unit: string | null }[];
}

export interface EffectiveValue {
  readonly attributeId: string;
  /** Its identity within the attribute. */
  readonly folded: string;
  readonly label: string;
  /** In the attribute's unit. Null for text, and for a quantity of another kind. */
  readonly number: number | null;
  /** The unit it was given in: empty for a bare number, null for text. */
  readonly givenUnit: string | null;
}

/** By folded attribute name. */
export type EffectiveAttributes = Map<string, readonly EffectiveValue[]>;

/** One attribute that a written name feeds: itself, or the target of its alias. */
export interface Feed {
  readonly attributeId: string;
  readonly name: string;
  /** Added to a bare number on its way to an alias. */
  readonly sourceUnit: Unit | null;
  readonly unit: Unit | null;
  readonly known: Map<AttributeValue, readonly [EffectiveValue]>;
}

const MAX_REMEMBERED = 50_000;

/** Turns attributes as written into what rules and filters see. Immutable but for its memo. */
export class AttributeModel {
  readonly aliases: readonly AttributeAlias[];
  /** The unit of each attribute that has one, by folded name. */
  readonly units: ReadonlyMap<string, string | null>;
  readonly #aliasByTarget = new Map<string, AttributeAlias>();
  readonly #aliasBySource = new Map<string, { alias: AttributeAlias; unit: Unit | null }>();
  readonly #feeds = new Map<string, Feed[]>();
  #remembered = 0;

  constructor(aliases: readonly AttributeAlias[], units: ReadonlyMap<string, string | null>) {
    this.aliases = aliases;
    this.units = units;
    for (const alias of aliases) {
      this.#aliasByTarget.set(fold(alias.attribute), alias);
      for (const { name, unit } of alias.sources) {
        this.#aliasBySource.set(fold(name), { alias, unit: findUnit(unit) ?? unitInName(name) });
      }
    }
  }

  /** The product's attributes and seller, with the variant's own replacing those of one name. */
  effective(product: StoredProduct, variant: StoredVariant): EffectiveAttributes {
    return new Map([...this.ofProduct(product), ...this.read(variant.attributes)]);
  }

  ofProduct(product: StoredProduct): EffectiveAttributes {
    return this.read(attributesWithSeller(product));
  }

  read(attributes: readonly StoredAttribute[]): EffectiveAttributes {
    const effective: EffectiveAttributes = new Map();
    // No iterators: over lists of mixed kinds each step allocates, and an import takes millions.
    for (let at = 0; at < attributes.length; at++) {
      const { 0: name, 1: values } = attributes[at]!;
      for (const feed of this.feeds(name)) {
        let list = effective.get(feed.attributeId);
        for (let place = 0; place < values.length; place++) {
          const one = this.value(feed, values[place]!);
          list = list ? including(list, one[0]) : one;
        }
        if (list) effective.set(feed.attributeId, list);
      }
    }
    return effective;
  }

  /** The unit that an admin or the attribute's own name fixes, whatever its values say. */
  declaredUnit(attributeId: string): Unit | null {
    return findUnit(this.#aliasByTarget.get(attributeId)?.unit) ?? unitInName(attributeId);
  }

  feeds(name: string): readonly Feed[] {
    let feeds = this.#feeds.get(name);
    if (!feeds) {
      feeds = [this.#feed(name, null)];
      const source = this.#aliasBySource.get(fold(name));
      if (source) feeds.push(this.#feed(source.alias.attribute, source.unit));
      this.#remember();
      this.#feeds.set(name, feeds);
    }
    return feeds;
  }

  /** A list of one, because most attributes hold one value and can then share the list. */
  value(feed: Feed, value: AttributeValue): readonly [EffectiveValue] {
    let one = feed.known.get(value);
    if (!one) {
      one = [readValue(feed, value)];
      this.#remember();
      feed.known.set(value, one);
    }
    return one;
  }

  #feed(name: string, sourceUnit: Unit | null): Feed {
    const attributeId = fold(name);
    const unit = this.declaredUnit(attributeId) ?? findUnit(this.units.get(attributeId));
    return { attributeId, name, sourceUnit, unit, known: new Map() };
  }

  #remember(): void {
    if (++this.#remembered < MAX_REMEMBERED) return;
    this.#feeds.clear();
    this.#remembered = 0;
  }
}

function including(
  list: readonly EffectiveValue[],
  value: EffectiveValue,
): readonly EffectiveValue[] {
  return list.some(({ folded }) => folded === value.folded) ? list : [...list, value];
}

export function attributesWithSeller(product: StoredProduct): readonly StoredAttribute[] {
  if (product.seller === undefined) return product.attributes;
  return [...product.attributes, [SELLER, [product.seller]]];
}

function readValue({ attributeId, sourceUnit, unit }: Feed, value: AttributeValue): EffectiveValue {
  let quantity = readQuantity(value);
  let label = String(value);
  if (quantity && !quantity.unit && sourceUnit) {
    quantity = { amount: quantity.amount, unit: sourceUnit };
    label = `${label} ${sourceUnit.symbol}`;
  }
  return {
    attributeId,
    folded: fold(label),
    label,
    number: quantity && convert(quantity, unit),
    givenUnit: quantity && (quantity.unit?.symbol ?? ''),
  };
}
