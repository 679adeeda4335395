import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, parse, validate } from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startShop } from '../support/shop.js';

const pages = ['README.md', ...readdirSync('docs').map((name) => join('docs', name))]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

let shop;
let schema;
beforeAll(async () => {
  shop = await startShop({ args: ['--demo'] });
  schema = buildClientSchema(await shop.admin.data(getIntrospectionQuery()));
});
afterAll(() => shop?.stop());

/** A first line of `# as customer`, `# as partner` or `# as anyone` picks the audience. */
async function run(example: string) {
  const audience = /^# as (\w+)/.exec(example)?.[1] ?? 'admin';
  const token = audience === 'anyone' ? null : await shop.token(audience);
  return (shop[audience] ?? shop.storefront).data(example, {}, { token });
}

describe.each(pages)('$path', ({ path, text }) => {
  it('links only to files that exist', () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
  });

  for (const { 1: example, index } of text.matchAll(/^```graphql\n(.*?)^```/gms)) {
    it(`has a working example at line ${text.slice(0, index).split('\n').length}`, async () => {
      expect(validate(schema, parse(example))).toEqual([]);
      if (example.startsWith('# not run')) return;
      const refusals = Object.values(await run(example)).flatMap(
        (field) => field?.userErrors ?? [],
      );
      expect(refusals).toEqual([]);
    });
  }
});
