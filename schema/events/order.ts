import type { Topic, Versioned } from './topic.js';

/** Announced when a variant sells out or comes back. One never announced is in stock. */
export const stockChanged: Topic<{ variants: Versioned<{ inStock: boolean }>[] }> = {
  name: 'order.stock',
  consumers: ['catalog-facet'],
};

/** The sale price now in force, as a decimal. Announced as a sale opens, and null as it ends. */
export const salePricesChanged: Topic<{ variants: Versioned<{ price: string }>[] }> = {
  name: 'order.sale-prices',
  consumers: ['catalog-facet'],
};
