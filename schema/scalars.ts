import { GraphQLScalarType, Kind } from 'graphql';
import { z } from 'zod';
import { canonicalDecimal } from './money.js';

function parseDecimal(value: unknown): string {
  const parsable = typeof value === 'string' || typeof value === 'number';
  const decimal = parsable ? canonicalDecimal(value) : null;
  if (decimal === null) throw new TypeError('Expected a decimal number, such as "129.90".');
  return decimal;
}

const Decimal = new GraphQLScalarType<string, string>({
  name: 'Decimal',
  // Text goes out as it is, so that an amount keeps its currency's trailing zeros.
  serialize: (value) => (typeof value === 'string' ? value : parseDecimal(value)),
  parseValue: parseDecimal,
  parseLiteral(node) {
    // A literal is read from its text, so that no digit is lost to a float.
    if (node.kind === Kind.INT || node.kind === Kind.STRING) return parseDecimal(node.value);
    if (node.kind !== Kind.FLOAT) return parseDecimal(null);
    return parseDecimal(/e/i.test(node.value) ? Number(node.value) : node.value);
  },
});

const isoInstant = z.iso.datetime({ offset: true });

const DateTime = new GraphQLScalarType<Date, string>({
  name: 'DateTime',
  serialize: (value) => (value instanceof Date ? value : new Date(value as string)).toISOString(),
  parseValue(value) {
    const text = isoInstant.safeParse(value);
    if (text.success) return new Date(text.data);
    throw new TypeError('Expected a time with an offset, such as "2027-01-31T09:00:00Z".');
  },
});

export const scalars = { Decimal, DateTime };
