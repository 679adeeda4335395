import { Memo } from '#platform/memo';
import { remember } from '#platform/remember';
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
  readonly known: Map<AttributeValue, EffectiveValue>;
}

/** What one attribute as written comes to. */
interface Reading {
  readonly values: readonly EffectiveValue[];
  /** Another attribute of the same product may give the same values. */
  readonly hasRivals: boolean;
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
  readonly #readings = new WeakMap<StoredAttribute, Reading>();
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
    const effective = new Map<string, EffectiveValue[]>();
    for (const value of this.values(attributes)) {
      remember(effective, value.attributeId, () => []).push(value);
    }
    return effective;
  }

  /** What `read` gives, in one list. */
  values(attributes: readonly StoredAttribute[]): EffectiveValue[] {
    const all: EffectiveValue[] = [];
    for (const attribute of attributes) {
      const { values, hasRivals } = this.#readings.get(attribute) ?? this.#firstReading(attribute);
      for (const value of values) if (!hasRivals || !includes(all, value)) all.push(value);
    }
    return all;
  }

  #firstReading(attribute: StoredAttribute): Reading {
    const [name, written] = attribute;
    const feeds = this.feeds(name);
    const values: EffectiveValue[] = [];
    for (const feed of feeds) {
      for (const one of written) {
        const value = this.value(feed, one);
        if (!includes(values, value)) values.push(value);
      }
    }
    const hasRivals = feeds.some(
      ({ attributeId: id }) => id === SELLER || this.#aliasByTarget.has(id),
    );
    const reading = { values, hasRivals };
    this.#readings.set(attribute, reading);
    return reading;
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

  value(feed: Feed, written: AttributeValue): EffectiveValue {
    let value = feed.known.get(written);
    if (!value) {
      value = readValue(feed, written);
      this.#remember();
      feed.known.set(written, value);
    }
    return value;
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

function includes(list: readonly EffectiveValue[], value: EffectiveValue): boolean {
  return list.some((it) => it.folded === value.folded && it.attributeId === value.attributeId);
}

const sellerAttributes = new Memo((seller): StoredAttribute => [SELLER, [seller]]);

export function attributesWithSeller(product: StoredProduct): readonly StoredAttribute[] {
  if (product.seller === undefined) return product.attributes;
  return [...product.attributes, sellerAttributes.get(product.seller)];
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
