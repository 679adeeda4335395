import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const json = (body) => (response) => response.end(JSON.stringify(body));
export const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end();

/** The ways in which suppliers break. */
export const faults = {
  hang: () => {},
  drip(response) {
    response.write('[');
    const timer = setInterval(() => response.write(' '), 20);
    response.on('close', () => clearInterval(timer));
  },
  reset: (response) => response.socket.resetAndDestroy(),
  forbidden: status(403),
  throttled: status(429, { 'retry-after': '1' }),
  broken: status(500),
  html: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Wait</h1>'),
  garbage: (response) => response.end(Buffer.from([0xff, 0x00, 0x7b, 0xfe, 0x22])),
  misshapen: json({ code: 'rest_no_route' }),
};

export const wooProduct = (name, more = {}) => ({
  id: 1,
  name,
  permalink: `/product/${encodeURIComponent(name)}`,
  prices: { price: '12990', currency_code: 'USD', currency_minor_unit: 2 },
  ...more,
});

/** One product, named after the search and the edition. */
export const edition = (label) => (response, request) =>
  json([wooProduct(`${request.query.search ?? 'feed'} ${label}`)])(response);

/** A simulated supplier on loopback. Set `answer` to change what it does. */
export async function startSupplier(answer = edition('one')) {
  const server = createServer(async (incoming, response) => {
    const url = new URL(supplier.url + incoming.url);
    const { method, headers } = incoming;
    const query = Object.fromEntries(url.searchParams);
    const request = { method, path: url.pathname, query, headers, body: await text(incoming) };
    supplier.requests.push(request);
    supplier.answer(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const supplier = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    answer,
    /** Keeps replies back until the returned function is called. */
    hold(then = supplier.answer) {
      const { promise, release } = gate();
      supplier.answer = (response, request) => promise.then(() => then(response, request));
      return release;
    },
    stop: () => server.close().closeAllConnections(),
  };
  return supplier;
}

export function gate() {
  let release: (value?: unknown) => void;
  const promise = new Promise((resolve) => {
    release = resolve;
  });
  return { promise, release };
}
