import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Catalog } from './catalog.js';
import type { CatalogWrite } from './catalog-write.js';
import { checkCount, LIMITS } from './limits.js';
import { type Outcome, outcomeOf } from './refusal.js';

/** The items of a mutation, and where each stands in its arguments. */
export interface Items<Item> {
  readonly list: readonly Item[];
  fieldOf(at: number): string[];
}

export function one<Item>(argument: string, item: Item): Items<Item> {
  return { list: [item], fieldOf: () => [argument] };
}

export function many<Item>(argument: string, list: readonly Item[]): Items<Item> {
  return { list, fieldOf: (at) => [argument, String(at)] };
}

/** One version for all the items, or none when one is refused. */
export function adminWrite<Result>(
  catalog: Catalog,
  actor: Actor,
  items: Items<unknown>,
  work: (write: CatalogWrite) => Result[] | Promise<Result[]>,
): Promise<Outcome<Result>> {
  requirePermission(actor, 'catalog');
  return outcomeOf(() => {
    checkCount(items.list.length, LIMITS.bulkItems, items.fieldOf(0)[0] ?? 'items');
    return catalog.write(work);
  });
}
