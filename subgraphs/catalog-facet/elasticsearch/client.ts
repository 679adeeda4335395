import { Client, Transport } from '@elastic/elasticsearch';

/** Speaks plain JSON and skips the product check, so that OpenSearch is accepted too. */
class PlainTransport extends Transport {
  constructor(options: ConstructorParameters<typeof Transport>[0]) {
    super({
      ...options,
      productCheck: undefined,
      vendoredHeaders: {
        jsonContentType: 'application/json',
        ndjsonContentType: 'application/x-ndjson',
        accept: 'application/json',
      },
    });
  }
}

const REQUEST_TIMEOUT_MS = 120_000;

export function createClient(url: string, apiKey?: string): Client {
  return new Client({
    node: url,
    Transport: PlainTransport,
    requestTimeout: REQUEST_TIMEOUT_MS,
    // The client's own retries pause for seconds, which would hold every listing in an outage.
    maxRetries: 0,
    ...(apiKey && { auth: { apiKey } }),
  });
}
