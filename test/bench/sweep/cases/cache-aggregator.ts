import { randomUUID } from 'node:crypto';
import { ADMIN, type Call, ERRORS, operations, SHOP, withInput } from '../operation.js';
import { PAGE_INFO } from '../requests.js';
import { SUPPLIED_ITEMS } from '../scene.js';

const ITEM = 'id title offers { source url price { amount } } enrichment { rating }';
const RESULT = `totalCount items { ${ITEM} } sources { name layer stale }`;
const SEARCH = `query ($text: String!) { aggregatedSearch(text: $text) { ${RESULT} } }`;
const SAVED = 'savedAt product { name images variants { price { amount } } }';
const LIST_LENGTH = 24;

const hasEveryItem = ({ totalCount }) => totalCount === SUPPLIED_ITEMS;

const onProduct = (field: string) =>
  `mutation ($id: ID) { ${field}(target: { productId: $id }) { ${ERRORS} } }`;
const onText = (field: string) => `mutation ($id: String!) { ${field}(text: $id) { ${ERRORS} } }`;

/** The cases of one account list. `entry` reads one entry, where the list has such a field. */
function accountList(list: string, selection: string, add: string, remove: string, entry?: string) {
  async function added({ ask, turn }: Call) {
    await ask(add, { id: `p${300 + turn}` });
    return { id: `p${300 + turn}` };
  }
  const one = `query ($id: ID) { ${entry}(target: { productId: $id }) { ${SAVED} } }`;
  return [
    { query: add, given: ({ turn }) => ({ id: `p${200 + turn}` }) },
    {
      query: `{ ${list} { totalCount nodes { ${selection} } ${PAGE_INFO} } }`,
      async given({ ask, turn }) {
        for (let at = 0; turn === 0 && at < LIST_LENGTH; at++)
          await ask(add, { id: `p${400 + at}` });
      },
      check: ({ nodes }) => nodes.length === LIST_LENGTH,
    },
    ...(entry ? [{ query: one, given: added }] : []),
    { query: remove, given: added },
  ];
}

export const cacheAggregator = operations({ on: SHOP }, [
  {
    shape: 'from the suppliers',
    query: SEARCH,
    given: () => ({ text: `lamp ${randomUUID().slice(0, 8)}` }),
    check: hasEveryItem,
  },
  { shape: 'repeated', query: SEARCH, given: () => ({ text: 'desk' }), check: hasEveryItem },
  { query: `{ feed(name: "popular") { ${RESULT} } }`, check: hasEveryItem },
  { query: '{ feedNames }' },
  {
    query: `query ($id: ID!) { aggregatedItem(id: $id) { ${ITEM} } }`,
    given: async ({ ask, turn }) => ({ id: (await ask(SEARCH, { text: 'desk' })).items[turn].id }),
  },
  ...accountList(
    'favourites',
    SAVED,
    onProduct('favouriteAdd'),
    onProduct('favouriteRemove'),
    'favourite',
  ),
  ...accountList(
    'recentlyViewed',
    SAVED,
    onProduct('viewRecord'),
    onProduct('viewRemove'),
    'lastView',
  ),
  ...accountList(
    'searchHistory',
    'text searchedAt',
    onText('searchRecord'),
    onText('searchRemove'),
  ),
  {
    query: `mutation { accountListClear(list: RECENTLY_VIEWED) { ${ERRORS} } }`,
    given: ({ ask }) => ask(onProduct('viewRecord'), { id: 'p1' }),
  },
  {
    on: ADMIN,
    query: `{ cacheStatistics { layers { layer reads hitRate } timeline { at upstream }
      sources { name status calls } memory { bytes } snapshots { entries bytes } } }`,
    check: ({ sources }) => sources.length === 2,
  },
  {
    on: ADMIN,
    query: withInput('cachePurge', 'purgedCount'),
    async given({ ask }) {
      await ask(SEARCH, { text: 'desk' });
      return { input: { source: 'north' } };
    },
  },
]);
