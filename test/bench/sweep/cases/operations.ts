import { ADMIN, type Call, ERRORS, operations, withId, withInput } from '../operation.js';
import { PAGE_INFO } from '../requests.js';

const KEY = 'id name prefix scopes revokedAt';
const KEY_CREATE = withInput('partnerKeyCreate', `partnerKey { ${KEY} } secret`, 'PartnerKeyInput');
const KEY_INPUT = { input: { name: 'Price comparison' } };
const ENTRIES = `nodes { at subject action arguments outcome } ${PAGE_INFO}`;

const newKey = async ({ ask }: Call) => ({ id: (await ask(KEY_CREATE, KEY_INPUT)).partnerKey.id });

export const operating = operations({ on: ADMIN }, [
  { query: KEY_CREATE, given: () => KEY_INPUT, check: ({ secret }) => secret },
  {
    query: `mutation ($id: ID!) { partnerKeyUpdate(id: $id, input: { name: "Feed", scopes: [CATALOG] }) {
      partnerKey { ${KEY} } ${ERRORS} } }`,
    given: newKey,
    check: ({ partnerKey }) => partnerKey.name === 'Feed',
  },
  {
    query: withId('partnerKeyRevoke', `partnerKey { ${KEY} }`),
    given: newKey,
    check: ({ partnerKey }) => partnerKey.revokedAt,
  },
  { query: `{ partnerKeys { nodes { ${KEY} } ${PAGE_INFO} } }`, given: newKey },
  { query: `{ auditLog { ${ENTRIES} } }` },
  {
    shape: 'one action',
    query: `{ auditLog(action: "partnerKeyCreate") { ${ENTRIES} } }`,
    given: newKey,
  },
  { query: '{ queues { topic consumer waiting dead } }' },
  {
    shape: 'none',
    query: `{ deadLetters { nodes { id topic error } ${PAGE_INFO} } }`,
    check: ({ nodes }) => nodes.length === 0,
  },
  {
    shape: 'none',
    query: 'mutation { deadLettersReplay { replayed } }',
    check: ({ replayed }) => replayed === 0,
  },
]);
