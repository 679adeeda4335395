import { z } from 'zod';

const megabytes = (fallback: number) => z.coerce.number().int().min(1).default(fallback);

export const settingsShape = z
  .object({
    AGGREGATION_DEADLINE_MS: z.coerce.number().int().min(10).max(60_000).default(1500),
    UPSTREAM_CACHE_MB: megabytes(64),
    UPSTREAM_SNAPSHOTS_MB: megabytes(512),
    EDGE_PURGE_URLS: z
      .string()
      .transform((list) => list.split(',').map((url) => url.trim()))
      .pipe(z.array(z.url({ protocol: /^https?$/, error: 'expected http or https addresses' })))
      .default([]),
    EDGE_PURGE_TOKEN: z.string().optional(),
  })
  .refine((settings) => settings.EDGE_PURGE_URLS.length === 0 || settings.EDGE_PURGE_TOKEN, {
    path: ['EDGE_PURGE_TOKEN'],
    error: 'needed with EDGE_PURGE_URLS',
  });

export type Settings = z.output<typeof settingsShape>;
