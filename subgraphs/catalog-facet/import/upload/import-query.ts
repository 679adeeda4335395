import { z } from 'zod';
import { ClientError } from '#platform/errors';
import { findCurrency } from '../readers/values/currencies.js';

/** A parameter with no value, as in `?dryRun`, is on. */
const flag = z.stringbool({ truthy: ['', 'true', '1'], falsy: ['false', '0'] }).optional();

const mapping = z
  .string()
  .regex(/^[^=]+=./s, 'expected FIELD=COLUMN')
  .transform((text) => {
    const at = text.indexOf('=');
    return { field: text.slice(0, at).trim(), column: text.slice(at + 1).trim() };
  });

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

const importQuery = z.strictObject({
  name: z.string().max(255).default('upload'),
  local: z.uuid().optional(),
  map: z.preprocess((value) => [value ?? []].flat(), z.array(mapping).max(200)),
  currency: z
    .string()
    .regex(/^[a-z]{3}$/i, { error: 'expected a code such as EUR', abort: true })
    .transform((code) => findCurrency(code))
    .pipe(z.string('expected a code such as EUR'))
    .optional(),
  encoding: z.string().refine(isEncoding, 'expected a name such as windows-1251').optional(),
  decimal: z
    .enum(['point', 'comma'])
    .transform((mark) => (mark === 'point' ? '.' : ','))
    .optional(),
  seller: z.string().trim().min(1).optional(),
  dryRun: flag,
  replace: flag,
  confirmed: flag,
});

export type ImportQuery = z.output<typeof importQuery>;

export function parseImportQuery(query: unknown): ImportQuery {
  const parsed = importQuery.safeParse(query);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${String(path[0])}: ${message}` : message,
  );
  throw new ClientError('BAD_USER_INPUT', problems.join('\n'));
}
