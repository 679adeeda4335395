import { randomUUID } from 'node:crypto';
import { createClient } from '#subgraphs/catalog-facet/elasticsearch/client';
import { type PeerDocument, type PeerFilter, peerFilters } from './peer-documents.js';

const BULK_BYTES = 5_000_000;
const BULKS_IN_FLIGHT = 2;

function fieldsOf(filters: PeerFilter[]) {
  const keyword = { type: 'keyword', eager_global_ordinals: true } as const;
  const fields = filters.map(({ slug, isRange }) => [slug, isRange ? { type: 'double' } : keyword]);
  return { properties: Object.fromEntries(fields) };
}

/** Request bodies made ahead of time, so that no timing of the peer includes making them. */
export function toBulkBodies(documents: Iterable<PeerDocument>): Buffer[] {
  const bodies: Buffer[] = [];
  let lines = '';
  for (const document of documents) {
    lines += `{"index":{"_id":${JSON.stringify(document.id)}}}\n${JSON.stringify(document)}\n`;
    if (lines.length < BULK_BYTES) continue;
    bodies.push(Buffer.from(lines));
    lines = '';
  }
  return lines ? [...bodies, Buffer.from(lines)] : bodies;
}

/**
 * An empty index tuned for one machine: one shard, no replica,
 * no refresh while loading, and a field for each filter. Only what differs by variant is nested.
 */
export async function createOpenSearchPeer(url: string, { sortedBySection = false } = {}) {
  const peer = openSearchPeer(url, `storegraph-peer-${randomUUID()}`);
  await peer.client.indices.create({
    index: peer.index,
    settings: {
      number_of_shards: 1,
      number_of_replicas: 0,
      refresh_interval: -1,
      requests: { cache: { enable: false } },
      // Quicker to search, and slower to load.
      ...(sortedBySection && { sort: { field: 'sections', mode: 'max' } }),
    } as object,
    mappings: {
      dynamic: 'strict',
      properties: {
        id: { type: 'keyword', index: false },
        ordinal: { type: 'integer' },
        name: { type: 'text' },
        description: { type: 'text' },
        sections: { type: 'keyword', doc_values: sortedBySection },
        filters: fieldsOf(peerFilters),
        variants: {
          type: 'nested',
          properties: {
            inStock: { type: 'boolean' },
            filters: fieldsOf(peerFilters.filter((filter) => filter.perVariant)),
          },
        },
      },
    },
  });
  return peer;
}

export function openSearchPeer(url: string, index: string) {
  const client = createClient(url);
  async function sendBulk(body: Buffer): Promise<void> {
    const response = await fetch(`${url}/${index}/_bulk?filter_path=errors,error,items.*.error`, {
      method: 'POST',
      headers: { 'content-type': 'application/x-ndjson' },
      body,
    });
    const answer = await response.text();
    if (answer !== '{"errors":false}') throw new Error(`Bulk load failed: ${answer.slice(0, 500)}`);
  }

  return {
    url,
    index,
    client,
    /** Resolves to the number of products, once all can be found. */
    async load(bodies: Buffer[]): Promise<number> {
      const waiting = bodies.values();
      const send = async () => {
        for (const body of waiting) await sendBulk(body);
      };
      await Promise.all(Array.from({ length: BULKS_IN_FLIGHT }, send));
      await client.indices.refresh({ index });
      return (await client.count({ index })).count;
    },
    /** One segment is the quickest to search, though a live shop seldom has it. */
    async optimise(): Promise<void> {
      await client.indices.forcemerge({ index, max_num_segments: 1 }, { requestTimeout: 600_000 });
      await client.indices.refresh({ index });
    },
    async drop(): Promise<void> {
      await client.indices.delete({ index });
      await client.close();
    },
  };
}

export type OpenSearchPeer = ReturnType<typeof openSearchPeer>;
