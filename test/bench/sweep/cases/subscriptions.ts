import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { type Case, timed } from '../case.js';
import { ADMIN, type Call, callOn, identify, SHOP, withId, withInput } from '../operation.js';
import { placed } from '../ordering.js';

/** A subscription that sends no first value does not say when it has begun to listen. */
const LISTENING_AFTER_MS = 100;

const SUBSCRIPTIONS = [
  {
    on: SHOP,
    query: 'subscription { stockChanged(variantIds: ["p30-1", "p31-1"]) { variantId available } }',
    given: ({ admin }) =>
      admin(withInput('stockSet'), { input: { variantId: 'p30-1', onHand: 1 } }),
    change: ({ admin }) =>
      admin(withInput('stockSet'), { input: { variantId: 'p30-1', onHand: 777 } }),
    shows: (levels) => levels.some(({ available }) => available === 777),
  },
  {
    on: SHOP,
    query: 'subscription ($id: ID!) { orderChanged(id: $id) { state } }',
    given: async (call) => ({ id: await placed(call) }),
    change: ({ ask }, variables) => ask(withId('orderCancel'), variables),
    shows: ({ state }) => state === 'CANCELLED',
  },
  {
    on: ADMIN,
    query: 'subscription { filterStatus(slug: "watched") { status } }',
    startsSilent: true,
    change: ({ admin, turn }) => {
      const values = [{ slug: 'narrow', label: 'Narrow', rule: `width < ${30 + turn}` }];
      const input = { slug: 'watched', name: 'Watched', kind: 'CHECKBOX', values };
      return admin(withInput('filterSave'), { input });
    },
    shows: ({ status }) => status === 'PROCESSED',
  },
];

async function timePush({ query, given, startsSilent, change, shows }, call: Call) {
  const { shop, endpoint, tokens } = call;
  const variables = await given?.(call);
  const client = createClient({
    url: `${shop.url.replace('http', 'ws')}${endpoint === 'admin' ? '/admin' : ''}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${tokens[endpoint]}` },
    retryAttempts: 0,
  });
  const stream = client.iterate({ query, variables });
  async function next() {
    const { data, errors } = (await stream.next()).value;
    assert(!errors, JSON.stringify(errors));
    return Object.values(data)[0];
  }
  try {
    const [firstMs] = await timed(startsSilent ? () => sleep(LISTENING_AFTER_MS) : next);
    const [pushMs] = await timed(async () => {
      await change(call, variables);
      while (!shows(await next()));
    });
    return { ...(!startsSilent && { 'first value': firstMs }), 'a change, until pushed': pushMs };
  } finally {
    await client.dispose();
  }
}

export const subscriptions: Case[] = SUBSCRIPTIONS.flatMap((subscription) =>
  subscription.on.map((endpoint) => ({
    ...identify(endpoint, subscription.query),
    time: (turn) => timePush(subscription, callOn(endpoint, turn)),
  })),
);
