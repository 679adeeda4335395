import type { Topic } from '#schema/events/topic';

/** A job names products and carries no state, so repeats and reordering do no harm. */
export interface ProductsJob {
  ordinals: number[];
}

const job = <Payload>(name: string): Topic<Payload> => ({
  name: `catalog.index.${name}`,
  consumers: ['catalog-facet'],
});

/** Only prices changed. Its own lane keeps a price list from waiting on an import. */
export const rangesChanged = job<ProductsJob>('ranges');

/** Anything else about products changed, or they were created or deleted. */
export const checkboxesChanged = job<ProductsJob>('checkboxes');

/** A rule changed, or something that rules and panels are read against, such as a section's path. */
export const rulesChanged = job<Record<string, never>>('rules');

/** Every product must be read again, as when an attribute's alias or unit changes. */
export const everythingChanged = job<Record<string, never>>('everything');
