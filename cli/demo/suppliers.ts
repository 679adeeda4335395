import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Random } from './random.js';
import { reviewOf, type Ware, waresOf } from './supplier-wares.js';

const FAILURE_SHARE = 0.15;
const LATE_MS = 2500;

type Answer = (url: URL) => unknown;

export interface DemoSuppliers {
  /** Entries of a sources file. */
  sources: object[];
  stop(): Promise<void>;
}

function matching(wares: Ware[], text: string | null): Ware[] {
  const words = (text ?? '').toLowerCase().split(' ');
  return wares.filter(({ title, brand }) =>
    words.every((word) => `${brand} ${title}`.toLowerCase().includes(word)),
  );
}

/** Speaks WooCommerce's Store API. */
function northlight(wares: Ware[]): Answer {
  return ({ searchParams, origin }) => {
    const size = Number(searchParams.get('per_page') ?? 10);
    const start = (Number(searchParams.get('page') ?? 1) - 1) * size;
    return matching(wares, searchParams.get('search'))
      .slice(start, start + size)
      .map((ware) => ({
        id: ware.id,
        name: ware.title,
        brands: [{ name: ware.brand.replace('&', '&amp;') }],
        permalink: `${origin}/products/${ware.id}`,
        prices: { price: String(ware.cents), currency_code: 'USD', currency_minor_unit: 2 },
      }));
  };
}

/** Speaks Shopify's predictive search, and has reviews of its own making. */
function homestead(wares: Ware[]): Answer {
  return ({ pathname, searchParams }) => {
    if (pathname === '/reviews') return { reviews: [reviewOf(searchParams.get('title') ?? '')] };
    const products = matching(wares, searchParams.get('q'))
      .slice(0, 10)
      .map((ware) => ({
        id: ware.id,
        title: ware.title,
        vendor: ware.brand,
        url: `/products/${ware.id}`,
        price: (ware.cents / 100).toFixed(2),
      }));
    return { resources: { results: { products } } };
  };
}

const MISHAPS: ((response: ServerResponse, answer: () => void) => void)[] = [
  (response) => response.writeHead(500).end('Internal Server Error'),
  (response) => response.writeHead(429, { 'retry-after': '2' }).end(),
  (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Back soon</h1>'),
  (response) => response.destroy(),
  (_, answer) => setTimeout(answer, LATE_MS).unref(),
];

async function startSupplier(name: string, answer: Answer, random: Random) {
  const server = createServer((request, response) => {
    const url = new URL(origin + request.url);
    if (url.pathname.startsWith('/products/')) {
      response.writeHead(200, { 'content-type': 'text/plain; charset=utf-8' });
      return void response.end(`${name} is a demo supplier. A real one shows its product here.`);
    }
    const reply = () =>
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(answer(url)));
    // A page asks for many reviews at once, so at the usual rate every page would meet a mishap.
    const share = url.pathname === '/reviews' ? FAILURE_SHARE / 10 : FAILURE_SHARE;
    if (random.chance(share)) random.pick(MISHAPS)(response, reply);
    else setTimeout(reply, random.between(20, 150)).unref();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = async () => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  return { url: origin, stop };
}

/** Two suppliers of lighting and furniture on loopback, which fail now and then. */
export async function startDemoSuppliers(): Promise<DemoSuppliers> {
  const [north, home] = await Promise.all([
    startSupplier('Northlight', northlight(waresOf(1)), new Random(1, 1)),
    startSupplier('Homestead', homestead(waresOf(2)), new Random(1, 2)),
  ]);
  const sources = [
    { name: 'Northlight', preset: 'woocommerce', url: north.url },
    {
      name: 'Homestead',
      preset: 'shopify',
      url: home.url,
      currency: 'USD',
      limits: { concurrency: 32, requestsPerMinute: 6000 },
      feeds: { popular: { request: { path: '/search/suggest.json' } } },
      enrich: {
        by: 'title',
        request: { path: '/reviews', query: { title: '{title}' } },
        items: 'reviews',
        fields: { rating: 'stars', summary: 'verdict' },
      },
    },
  ];
  return { sources, stop: async () => void (await Promise.all([north.stop(), home.stop()])) };
}
