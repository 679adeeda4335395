import { pageSize } from '#platform/errors';
import type { CatalogFacetContext } from '../context.js';
import { explain } from '../debugging/explain.js';
import { previewRule } from '../debugging/rule-preview.js';
import { findUncovered } from '../debugging/uncovered.js';
import type { Resolvers } from '../generated/resolvers.js';
import type { ProductSet } from '../indexing/product-set.js';

const MAX_SAMPLE = 100;

async function sample(set: ProductSet, first: number, { products }: CatalogFacetContext) {
  const ids = set.sample(pageSize(first, MAX_SAMPLE));
  const found = await Promise.all(ids.map((id) => products.byId(id)));
  return found.filter((product) => product !== null);
}

export const debuggingResolvers: Resolvers = {
  Query: {
    rulePreview: (_, request, { services, actor }) => previewRule(services, actor, request),
    explain: (_, request, { services, actor }) => explain(services, actor, request),
    uncoveredValues: (_, request, { services, actor }) => findUncovered(services, actor, request),
  },
  RulePreview: {
    matchCount: ({ matching }) => matching.size,
    sample: ({ matching }, { first }, context) => sample(matching, first, context),
  },
  RuleDifference: {
    count: (products) => products.size,
    sample: (products, { first }, context) => sample(products, first, context),
  },
  Uncovered: {
    productCount: ({ products }) => products.size,
    sample: ({ products }, { first }, context) => sample(products, first, context),
    values: (uncovered, { first }) => uncovered.commonestValues(first),
  },
};
