import type { Versioned } from './topic.js';

export interface VariantState {
  /** The product's name with the variant's options, as an order line shows it. */
  name: string;
  sku: string | null;
  /** A decimal in major units. Null when the variant cannot be ordered. */
  price: string | null;
  published: boolean;
  /** The last stock figure imported. Null when no import tracks this variant's stock. */
  importedStock: number | null;
}

/** An import announces millions, and columns take under half the time of objects to send. */
interface VariantColumns {
  /** Texts are joined. An empty one is null, and a variant with no name is deleted. */
  ids: string;
  names: string;
  skus: string;
  prices: string;
  versions: number[];
  published: (0 | 1)[];
  importedStocks: (number | null)[];
}

/** Up to 0.3.0 events were lists, which an outbox may still hold. */
export type VariantsEvent = VariantColumns | { variants: Versioned<VariantState>[] };

/** No stored text holds it, and JSON has a short escape for it. */
const SEPARATOR = '\b';

/** Takes at least one. */
export function variantsEvent(variants: readonly Versioned<VariantState>[]): VariantsEvent {
  return {
    ids: variants.map(({ id }) => id).join(SEPARATOR),
    names: variants.map(({ state }) => state?.name).join(SEPARATOR),
    skus: variants.map(({ state }) => state?.sku).join(SEPARATOR),
    prices: variants.map(({ state }) => state?.price).join(SEPARATOR),
    versions: variants.map(({ version }) => version),
    published: variants.map(({ state }) => (state?.published ? 1 : 0)),
    importedStocks: variants.map(({ state }) => state?.importedStock ?? null),
  };
}

export function variantsOf(event: VariantsEvent): Versioned<VariantState>[] {
  if ('variants' in event) return event.variants;
  const names = event.names.split(SEPARATOR);
  const skus = event.skus.split(SEPARATOR);
  const prices = event.prices.split(SEPARATOR);
  return event.ids.split(SEPARATOR).map((id, at) => {
    const state = {
      name: names[at]!,
      sku: skus[at] || null,
      price: prices[at] || null,
      published: event.published[at] === 1,
      importedStock: event.importedStocks[at] ?? null,
    };
    return { id, version: event.versions[at]!, state: state.name ? state : null };
  });
}
