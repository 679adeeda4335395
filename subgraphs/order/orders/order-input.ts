import { z } from 'zod';
import { count, country, exactText, optionalText, text, variantId } from '../support/input.js';

export const MAX_LINES = 100;
export const MAX_QUANTITY = 10_000;

export interface WantedLine {
  variantId: string;
  quantity: number;
}

/** One line for each variant, so that two cannot pass the stock check separately. */
export function mergeLines(lines: WantedLine[]): WantedLine[] {
  if (lines.length === 1) return lines;
  const merged = new Map<string, number>();
  for (const line of lines)
    merged.set(line.variantId, (merged.get(line.variantId) ?? 0) + line.quantity);
  return [...merged].map(([variantId, quantity]) => ({ variantId, quantity }));
}

export const linesInput = z
  .array(z.object({ variantId, quantity: count(1, MAX_QUANTITY) }))
  .min(1, 'must hold a line')
  .max(MAX_LINES, `must hold at most ${MAX_LINES} lines`)
  .transform(mergeLines)
  .refine(
    (lines) => lines.every(({ quantity }) => quantity <= MAX_QUANTITY),
    `must hold at most ${MAX_QUANTITY} units of one variant`,
  );

export const idempotencyKey = exactText(200);

export const detailsInput = {
  contact: z
    .object({
      email: text(254).refine(
        (email) => /^[^\s@]+@[^\s@]+$/.test(email),
        'must be an email address',
      ),
      phone: optionalText(50),
    })
    .nullish(),
  address: z
    .object({
      name: text(200),
      line1: text(200),
      line2: optionalText(200),
      city: text(200),
      region: optionalText(100),
      postalCode: optionalText(30),
      country,
    })
    .nullish(),
  shippingMethodId: exactText(100).nullish(),
};
