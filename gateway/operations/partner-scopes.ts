import type { Operation } from '../documents/operations.js';
import { Refusal } from '../errors.js';
import type { Visitor } from '../execution/execution.js';
import type { PartnerScope } from './generated/resolvers.js';

/** By field or by type. Null is open to every key, and whatever is not listed is CATALOG. */
const SCOPES: Record<string, PartnerScope | null> = {
  PageInfo: null,
  'Query.variant': null,
  'Variant.id': null,
  'Variant.sku': null,
  'Variant.available': 'AVAILABILITY',
  'Variant.leadTimeDays': 'AVAILABILITY',
  'Query.catalogChanges': 'CHANGES',
  CatalogChangePage: 'CHANGES',
  CatalogChange: 'CHANGES',
};

function scopeOf(coordinate: string): PartnerScope | null {
  if (/(^|\.)__/.test(coordinate)) return null;
  const listed = [coordinate, coordinate.slice(0, coordinate.indexOf('.'))].find(
    (key) => key in SCOPES,
  );
  return listed ? (SCOPES[listed] ?? null) : 'CATALOG';
}

export function checkScopes({ coordinates }: Operation, { scopes }: Visitor): void {
  if (!scopes) return;
  for (const coordinate of coordinates) {
    const needed = scopeOf(coordinate);
    if (needed && !scopes.includes(needed)) {
      throw new Refusal(403, 'FORBIDDEN', `${coordinate} needs a key with the ${needed} scope.`);
    }
  }
}
