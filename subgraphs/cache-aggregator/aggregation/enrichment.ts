export interface Enrichment {
  rating?: number;
  ratingScale?: number;
  summary?: string;
  image?: string;
}

/** Takes each field from the first part that has it. */
export function combine(parts: readonly (Enrichment | null | undefined)[]): Enrichment | null {
  const rated = parts.find((part) => part?.rating);
  const summary = parts.find((part) => part?.summary)?.summary;
  const image = parts.find((part) => part?.image)?.image;
  if (!rated && !summary && !image) return null;
  return { rating: rated?.rating, ratingScale: rated?.ratingScale, summary, image };
}
