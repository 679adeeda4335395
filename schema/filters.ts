/** What catalog-facet and filter-settings must each work out alike, with no round trip. */

/** Takes a rule value's slug, or `valueSlug` of an attribute value. No slug holds a colon. */
export function filterValueId(filterId: string, slug: string): string {
  return `${filterId}:${slug}`;
}

export function parseFilterValueId(id: string): { filterId: string; slug: string } | null {
  const colon = id.indexOf(':');
  return colon < 0 ? null : { filterId: id.slice(0, colon), slug: id.slice(colon + 1) };
}

export interface BindingState {
  filterIds: string[];
  /** True when imports made it, and no person has set it since. */
  proposed: boolean;
}

/**
 * The filters that a section shows, from the bindings of the section, of each ancestor in turn,
 * and of the whole catalog. The nearest binding that a person set decides alone. Without one,
 * proposals add up from the top, so that a section's proposals never hide those it inherits.
 */
export function shownFilterIds(
  nearestFirst: readonly (BindingState | null | undefined)[],
): string[] {
  const chosen = nearestFirst.find((binding) => binding && !binding.proposed);
  if (chosen) return chosen.filterIds;
  return [...new Set(nearestFirst.toReversed().flatMap((binding) => binding?.filterIds ?? []))];
}
