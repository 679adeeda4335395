// The real schemas and the real gateway, over small resolvers that a test can watch and steer.
import DataLoader from 'dataloader';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { startGateway } from '#gateway/index';
import { requireAccount } from '#platform/identity/actor';

export const stockChanged = { name: 'probe-stock' };

const variant = (id) => ({ id, sku: `sku-${id}`, price: { amount: '9.90', currency: 'USD' } });
const product = (id) => ({
  id,
  name: `Product ${id}`,
  brand: 'Aster',
  variants: [variant(`v${id}`)],
});

function probeSubgraphs(platform, probe) {
  const catalog = {
    Query: {
      async product(_, { id }, { caller }) {
        probe.executions++;
        const found = product(id);
        await probe.beforeProduct?.(found, caller);
        return found;
      },
      variant: (_, { id }) => variant(id),
      currency: () => 'USD',
      browse: (_, { first }) => ({
        totalCount: first,
        hits: Array.from({ length: first }, (_, n) => ({
          product: product(n),
          variant: variant(`v${n}`),
        })),
        facets: [{ filter: { id: 'color' }, values: [] }],
      }),
    },
    Variant: {
      __resolveReference: ({ id }) => (id === 'gone' ? null : variant(id)),
      product: ({ id }) => probe.productOf?.(id) ?? product(id.slice(1)),
    },
  };
  const order = {
    Query: {
      cart: (_, __, { caller }) => ({
        lines: [{ variant: { id: 'gone' }, name: requireAccount(caller.actor) }],
      }),
    },
    Mutation: {
      cartLineAdd(_, { variantId, quantity }) {
        probe.stock.set(variantId, probe.stock.get(variantId) - quantity);
        return { cart: { lines: [{ variant: { id: variantId } }] }, userErrors: [] };
      },
    },
    Subscription: {
      orderChanged: {
        subscribe: () => platform.signals.stream(stockChanged, () => true),
        resolve: (id) =>
          id === 'broken'
            ? Promise.reject(new Error('select secret'))
            : { lines: [{ variant: { id } }] },
      },
    },
    Variant: {
      __resolveReference: (reference) => {
        probe.references.push(reference);
        return reference;
      },
      available: ({ id }, _, { stock }) => stock.load(id),
    },
  };
  const aggregator = {
    Product: {
      __resolveReference: (reference) => {
        probe.references.push(reference);
        return reference;
      },
      enrichment: ({ name, brand }) => ({ summary: `${brand} ${name}` }),
    },
  };
  const createContext = (caller) => ({
    caller,
    stock: new DataLoader(async (ids) => {
      probe.batches.push(ids);
      return ids.map((id) => probe.stock.get(id) ?? null);
    }),
  });
  const resolvers = {
    'catalog-facet': catalog,
    order,
    'cache-aggregator': aggregator,
    'filter-settings': {},
  };
  return Object.entries(resolvers).map(([name, own]) => ({ name, resolvers: own, createContext }));
}

export const listening = { host: '127.0.0.1', port: 0, isReady: () => true };

/** The same platform, as a server with other settings sees it. Its log lines are kept. */
export function withSettings(platform, env) {
  const logged = [];
  const keep = (fields, message) => logged.push({ ...fields, message });
  return {
    ...platform,
    config: { ...platform.config, environment: env },
    log: { debug() {}, info() {}, warn: keep, error: keep },
    logged,
  };
}

export function createProbe(platform) {
  const probe = {
    reset: () =>
      Object.assign(probe, {
        executions: 0,
        batches: [],
        references: [],
        stock: new Map(),
        beforeProduct: null,
        productOf: null,
      }),
  };
  return Object.assign(probe.reset(), { subgraphs: probeSubgraphs(platform, probe) });
}

export async function startProbe(shared, env = {}, probe = createProbe(shared)) {
  const platform = withSettings(shared, env);
  const gateway = await startGateway({ ...listening, platform, subgraphs: probe.subgraphs });
  return { ...gateway, ...clientOf(`${gateway.url}/graphql`), probe, logged: platform.logged };
}

export function clientOf(address: string) {
  const read = async (response) => {
    const text = await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      ...(text && { body: JSON.parse(text) }),
    };
  };
  const send = (body, headers = {}) =>
    fetch(address, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    }).then(read);
  return {
    address,
    send,
    post: (query, variables?, headers?) => send({ query, variables }, headers),
    get: (search, headers?) =>
      fetch(`${address}?${new URLSearchParams(search)}`, { headers }).then(read),
  };
}

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

export const tokenFor = (platform, role, subject = role) =>
  platform.identity.sign({ role, subject, lifetimeSeconds: 600 });

export function socketTo(address: string, connectionParams?) {
  const url = address.replace('http', 'ws');
  return createClient({ url, webSocketImpl: WebSocket, connectionParams, retryAttempts: 0 });
}

export function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export const codeOf = ({ body }) => body.errors?.[0].extensions.code;
