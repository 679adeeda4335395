// Loads both peers of the facets benchmark. As a process of its own, it works beside the import
// and leaves no garbage in the process that takes the times.
import { benchProducts } from './listing-workload.js';
import { loadMeilisearch, toMeilisearchLine } from './meilisearch-peer.js';
import { openSearchPeer, toBulkBodies } from './opensearch-peer.js';
import { toPeerDocuments } from './peer-documents.js';

const [openSearchUrl, index, meilisearchUrl, products] = process.argv.slice(2);

const lines = [];
function* documents() {
  for (const document of toPeerDocuments(benchProducts(Number(products)))) {
    lines.push(toMeilisearchLine(document));
    yield document;
  }
}
const bodies = toBulkBodies(documents());
const peer = openSearchPeer(openSearchUrl, index);
await Promise.all([peer.load(bodies).then(peer.optimise), loadMeilisearch(meilisearchUrl, lines)]);
await peer.client.close();
