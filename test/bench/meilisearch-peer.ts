import { setTimeout as sleep } from 'node:timers/promises';
import { FACET_VALUES, type ListingRequest, PAGE_SIZE, searchesFor } from './listing-workload.js';
import { type PeerDocument, peerFilters } from './peer-documents.js';
import { poster } from './timing.js';

const INDEX = 'products';
const DOCUMENTS_IN_A_BODY = 100_000;

/**
 * Meilisearch cannot match on one variant, so it gets each product's union of values, and no text.
 * That is less work than an exact listing, and miscounts where variants matter.
 */
export function toMeilisearchLine({
  id,
  ordinal,
  sections,
  filters,
  variants,
}: PeerDocument): string {
  const cheapest = Math.min(...filters.price.map(Number));
  const inStock = variants.some((variant) => variant.inStock);
  return JSON.stringify({ id, ordinal, sections, cheapest, inStock, ...filters });
}

export async function loadMeilisearch(url: string, lines: string[]): Promise<void> {
  async function enqueue(method: string, path: string, type: string, body: string) {
    const init = { method, headers: { 'content-type': `application/${type}` }, body };
    const answer = await (await fetch(`${url}/indexes/${INDEX}/${path}`, init)).json();
    if (answer.taskUid === undefined) throw new Error(`Meilisearch refused: ${answer.message}`);
    return answer.taskUid;
  }
  const settings = {
    searchableAttributes: ['sections'],
    displayedAttributes: ['id'],
    filterableAttributes: ['sections', 'inStock', ...peerFilters.map(({ slug }) => slug)],
    sortableAttributes: ['ordinal', 'cheapest'],
    faceting: { maxValuesPerFacet: FACET_VALUES },
    pagination: { maxTotalHits: lines.length },
  };
  const tasks = [await enqueue('PATCH', 'settings', 'json', JSON.stringify(settings))];
  for (let start = 0; start < lines.length; start += DOCUMENTS_IN_A_BODY) {
    const body = lines.slice(start, start + DOCUMENTS_IN_A_BODY).join('\n');
    tasks.push(await enqueue('POST', 'documents?primaryKey=id', 'x-ndjson', body));
  }
  while (tasks.length > 0) {
    const { status, error } = await (await fetch(`${url}/tasks/${tasks[0]}`)).json();
    if (error) throw new Error(`Meilisearch failed: ${error.message}`);
    if (status === 'succeeded') tasks.shift();
    else await sleep(200);
  }
}

const SORTS = {
  PRICE_ASC: ['cheapest:asc'],
  PRICE_DESC: ['cheapest:desc'],
  NEWEST: ['ordinal:desc'],
};

function toSearches(request: ListingRequest): string {
  const queries = searchesFor(request).map(({ selections, facets }, place) => ({
    indexUid: INDEX,
    filter: [
      ...(request.section ? [`sections = "${request.section}"`] : []),
      ...(request.inStock ? ['inStock = true'] : []),
      ...selections.map(({ filter, values, min, max }) =>
        values ? `${filter} IN ${JSON.stringify(values)}` : `${filter} ${min} TO ${max}`,
      ),
    ],
    facets: facets.map(({ slug }) => slug),
    ...(place === 0 ? { hitsPerPage: PAGE_SIZE, sort: SORTS[request.sort] } : { limit: 0 }),
  }));
  return JSON.stringify({ queries });
}

/** Its answer is the total alone. */
export function meilisearchSide(url: string) {
  return {
    prepare: toSearches,
    send: poster(`${url}/multi-search`, 'application/json'),
    read({ results, message }): number {
      if (!results) throw new Error(`Meilisearch failed: ${message}`);
      return results[0].totalHits;
    },
  };
}
