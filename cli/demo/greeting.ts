import type { Platform } from '#platform/platform';
import { CODE_MINUTES, consoleLink } from '../console-sign-in.js';

const TOKEN_HOURS = 24;
const QUERY =
  '{ browse(section: "lighting", filters: [{ filter: "color", values: ["white"] }], first: 2) ' +
  '{ totalCount hits { product { name } variant { price { amount } } } ' +
  'facets { filter { name } values(first: 3) { value { label } count } } } }';

export async function demoGreeting(url: string, platform: Platform): Promise<string> {
  const token = await platform.identity.sign({
    role: 'admin',
    subject: 'demo',
    lifetimeSeconds: TOKEN_HOURS * 3600,
  });
  return `

Try a query there in a browser, or with:
  curl ${url}/graphql -H 'content-type: application/json' -d '${JSON.stringify({ query: QUERY })}'

Admin token for ${url}/admin/graphql, valid for ${TOKEN_HOURS} hours:
  ${token}

Demo storefront:
  ${url}/

Console (the link signs you in once, within ${CODE_MINUTES} minutes):
  ${await consoleLink(platform, url, 'demo')}
`;
}
