import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../timing.js';
import { type Timings, type Turn, timed } from './case.js';

const PROBE_EVERY_MS = 50;

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';
export const LISTING = `totalCount ${PAGE_INFO}
  hits { product { id slug name images } variant { id available price { amount currency } } }
  facets {
    filter { slug name kind } values { value { slug label } count selected } range { min max }
  }`;

/** Returns the value of the one root field, and throws on errors of either kind. */
export async function send(turn: Turn, endpoint: string, query: string, variables = {}, more = {}) {
  const { token = turn.tokens[endpoint], refusal } = more;
  const [value] = Object.values(await turn.shop[endpoint].data(query, variables, { token }));
  const codes = (value?.userErrors ?? []).map(({ code }) => code);
  if (codes.join() !== (refusal ?? ''))
    assert.fail(`User errors: ${JSON.stringify(value.userErrors)}`);
  return value;
}

/** Waits until no event is waiting and every filter is indexed. */
export async function settle({ shop, signal }: Turn): Promise<void> {
  const query = '{ queues { waiting dead } filters(first: 200) { nodes { status } } }';
  for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 1.3, 250)) {
    const { queues, filters } = await shop.admin.data(query);
    const statuses = filters.nodes.map(({ status }) => status);
    assert(!statuses.includes('FAILED'), 'A filter could not be indexed.');
    assert(!queues.some(({ dead }) => dead > 0), 'An event became a dead letter.');
    if (!statuses.includes('PROCESSING') && queues.every(({ waiting }) => waiting === 0)) return;
    await sleep(pauseMs, null, { signal });
  }
}

/** Lists the whole catalog over and over until `work` ends, and adds those times to its own. */
export async function whileBrowsing(turn: Turn, work: () => Promise<Timings>): Promise<Timings> {
  const waitsMs: number[] = [];
  const failures: Error[] = [];
  let isWorking = true;
  const browsing = (async () => {
    while (isWorking && !turn.signal.aborted) {
      const list = () => send(turn, 'storefront', `{ browse { ${LISTING} } }`);
      const [ms] = await timed(() => list().catch((error) => failures.push(error)));
      waitsMs.push(ms);
      await sleep(PROBE_EVERY_MS);
    }
  })();
  const timings = await work().finally(() => {
    isWorking = false;
    return browsing;
  });
  return {
    ...timings,
    'a listing meanwhile, median': percentile(waitsMs, 50),
    'a listing meanwhile, slowest': percentile(waitsMs, 100),
    ...(failures.length > 0 && {
      listings: new Error(`${failures.length} of ${waitsMs.length} failed: ${failures[0].message}`),
    }),
  };
}
