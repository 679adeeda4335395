import { z } from 'zod';
import { Expression } from './expression.js';
import { placeholders } from './request-template.js';

const PAGING_VARIABLES = ['page', 'pageSize', 'offset'];
const FIELD_NAMES = [
  'id',
  'title',
  'otherTitle',
  'brand',
  'year',
  'barcode',
  'url',
  'image',
  'summary',
  'rating',
  'price',
  'priceScale',
  'currency',
  'episodes',
] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

const name = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}\p{M} ._-]{0,59}$/u, 'expected up to 60 letters, digits or ._-');
const whole = (min: number, max: number) => z.number().int().min(min).max(max);

const expression = z.string().transform((text, context) => {
  try {
    return new Expression(text);
  } catch (error) {
    context.addIssue(`not a JSONata expression: ${(error as Error).message}`);
    return z.NEVER;
  }
});

const fields = z.partialRecord(z.enum(FIELD_NAMES), expression).default({});
const mapping = { items: expression.optional(), fields };

const request = (variables: string[]) =>
  z
    .strictObject({
      method: z.enum(['GET', 'POST']).default('GET'),
      path: z.string().regex(/^\/[^?#]*$/, 'expected a path from /, with parameters in `query`'),
      query: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
      body: z.json().optional(),
    })
    .superRefine((template, context) => {
      for (const unknown of placeholders(template).filter((used) => !variables.includes(used))) {
        context.addIssue(`{${unknown}} is not one of {${variables.join('}, {')}}`);
      }
      if (placeholders(template.path).some((used) => used !== 'id' && used !== 'page')) {
        context.addIssue('only {id} and {page} may stand in `path`: move the others to `query`');
      }
      if (template.body !== undefined && template.method === 'GET') {
        context.addIssue('a `body` needs the POST method');
      }
    });

const listing = (variables: string[], shelfLifeHours: number) =>
  z.strictObject({
    ...mapping,
    request: request([...variables, ...PAGING_VARIABLES]),
    paging: z
      .strictObject({
        maxPages: whole(1, 10).default(1),
        pageSize: whole(1, 500).default(20),
        pageCount: expression.optional(),
      })
      .prefault({}),
    shelfLifeHours: z.number().positive().default(shelfLifeHours),
  });

const enrich = z.strictObject({
  ...mapping,
  by: z.enum(['barcode', 'title']),
  batchSize: whole(1, 200).default(1),
  request: request(['barcodes', 'title', 'brand', 'year']),
  detail: z.strictObject({ request: request(['id']), item: expression, fields }).optional(),
  shelfLifeHours: z.number().positive().default(168),
});

const limits = z.strictObject({
  timeoutMs: whole(10, 60_000).default(8000),
  concurrency: whole(1, 256).default(8),
  requestsPerMinute: whole(1, 1_000_000).default(1200),
  maxReplyBytes: whole(1, 64_000_000).default(4_000_000),
  pauseWhenBlockedSeconds: whole(0, 86_400).default(0),
});

export const sourceDeclaration = z
  .strictObject({
    ...mapping,
    name,
    url: z
      .url({ protocol: /^https?$/, error: 'expected an address from http:// or https://' })
      .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'put credentials in `headers`'),
    currency: z
      .string()
      .regex(/^[A-Za-z]{3}$/, 'expected a code such as EUR')
      .optional(),
    headers: z
      .record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/, 'expected ASCII text'))
      .default({}),
    tags: z.array(name).default([]),
    ratingScale: z.number().positive().default(5),
    limits: limits.prefault({}),
    search: listing(['text'], 72).optional(),
    feeds: z.record(name, listing([], 24)).default({}),
    enrich: enrich.optional(),
  })
  .superRefine((source, context) => {
    const { search, feeds, enrich } = source;
    const parts = [search, enrich, ...Object.values(feeds)].filter((part) => part !== undefined);
    if (parts.length === 0) context.addIssue('needs a `preset`, `search`, `feeds` or `enrich`');
    for (const part of parts) {
      const matchedBy = 'by' in part ? part.by : 'title';
      if (!(part.items ?? source.items)) context.addIssue('needs an `items` expression');
      if (!(part.fields[matchedBy] ?? source.fields[matchedBy])) {
        context.addIssue(`needs \`fields.${matchedBy}\``);
      }
    }
    if (enrich?.by === 'title' && enrich.batchSize > 1) {
      context.addIssue('only an enricher by barcode can have a `batchSize`');
    }
  });

export type Declaration = z.output<typeof sourceDeclaration>;
export type ListingDeclaration = NonNullable<Declaration['search']>;
export type EnrichDeclaration = NonNullable<Declaration['enrich']>;
export type Limits = Declaration['limits'];
export type Fields = Declaration['fields'];
