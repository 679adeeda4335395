import { type Actor, requirePermission } from '#platform/identity/actor';
import { isInSection } from '#schema/rules/evaluate';
import type { BrowseArguments, Listing } from '../browse/listing.js';
import { readProducts } from '../products/product-rows.js';
import { isPublished, type StoredProduct } from '../products/stored-product.js';
import type { Services } from '../services.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { explainChoice, type Requirement } from './explain-choice.js';
import { few, quote, type Step, step } from './step.js';

export interface Explanation {
  listed: boolean;
  steps: Step[];
}

/** The steps are worked out from the stored product. `listed` is the index's own answer. */
export async function explain(
  services: Services,
  actor: Actor,
  { productId, ...request }: BrowseArguments & { productId: string },
): Promise<Explanation> {
  requirePermission(actor, 'filters', 'catalog');
  const listing = await services.listings.browse(request);
  const [product] = await readProducts(services.catalog.platform.db, [productId]);
  if (!product) {
    const message = `There is no product with the id ${quote(productId)}.`;
    return { listed: false, steps: [step('PUBLISHED', false, message)] };
  }
  const steps = [publication(product)];
  if (isPublished(product)) steps.push(...(await conditions(services, listing, product)));
  const listed = await finds(listing, product);
  if (listed !== steps.every((one) => one.passed)) {
    const message =
      'Listings have not caught up with its last change. If that lasts, run `storegraph doctor`.';
    steps.push(step('INDEXED', false, message));
  }
  return { listed, steps };
}

async function finds(listing: Listing, { id, ordinal }: StoredProduct): Promise<boolean> {
  return (await listing.matches.among([id], [ordinal])).length > 0;
}

function publication(product: StoredProduct): Step {
  const hidden = product.variants.filter((variant) => variant.unpublished).map(({ id }) => id);
  if (!isPublished(product)) {
    const message = product.unpublished
      ? 'It is not published.'
      : 'None of its variants is published.';
    return step('PUBLISHED', false, message);
  }
  const caveat = hidden.length > 0 ? `, but not these variants: ${few(hidden)}` : '';
  return step('PUBLISHED', true, `It is published${caveat}.`);
}

async function conditions(
  services: Services,
  listing: Listing,
  product: StoredProduct,
): Promise<Step[]> {
  const { section, search, choices, inStock } = listing;
  const variants = await candidatesOf(services, product);
  const steps: Step[] = [];
  if (section) steps.push(placement(variants[0]?.sectionPaths ?? [], section.path));
  if (search) {
    const found = await finds(await services.listings.browse({ search }), product);
    const verdict = found ? 'has' : 'does not have';
    const message = `The text of ${quote(product.name)} ${verdict} every word of the search ${quote(search)}.`;
    steps.push(step('SEARCH', found, message));
  }
  const requirements = choices.map((choice) => explainChoice(choice, variants));
  if (inStock) requirements.push(stock(variants));
  steps.push(...requirements.flatMap((requirement) => requirement.steps));
  if (requirements.length > 1 && requirements.every(({ passing }) => passing.size > 0)) {
    steps.push(sameVariant(requirements, variants));
  }
  return steps;
}

function placement(paths: readonly string[], wanted: string): Step {
  const within = paths.find((path) => isInSection(path, wanted));
  if (within) return step('SECTION', true, `It is in the section ${quote(within)}.`);
  const actual = few(paths.map(quote)) || 'no section';
  return step('SECTION', false, `It is not in the section ${quote(wanted)}, but in ${actual}.`);
}

function stock(variants: Candidate[]): Requirement {
  const available = variants.filter((variant) => variant.inStock);
  const message =
    available.length > 0
      ? `In stock: ${few(available.map(({ title }) => title))}.`
      : `Every variant is out of stock: ${few(variants.map(({ title }) => title))}.`;
  return {
    name: 'stock',
    passing: new Set(available),
    steps: [step('STOCK', available.length > 0, message)],
  };
}

function sameVariant(requirements: Requirement[], variants: Candidate[]): Step {
  const results = variants.map((variant) => ({
    title: variant.title,
    failed: requirements.filter(({ passing }) => !passing.has(variant)).map(({ name }) => name),
  }));
  const whole = results.filter(({ failed }) => failed.length === 0).map(({ title }) => title);
  if (whole.length > 0)
    return step('SAME_VARIANT', true, `All of this holds together on ${few(whole)}.`);
  const nearest = results
    .sort((a, b) => a.failed.length - b.failed.length)
    .map(({ title, failed }) => `${title} fails on ${failed.join(' and ')}`);
  const message = `Each condition holds on some variant, but no single variant meets them all: ${few(nearest, '; ')}.`;
  return step('SAME_VARIANT', false, message);
}
