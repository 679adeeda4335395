import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { buildClientSchema, getIntrospectionQuery, parse, printSchema } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { available, describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';
import { socketTo } from './probe.js';
import { products } from './products.js';

const CREATE =
  'mutation ($input: PartnerKeyInput!) { partnerKeyCreate(input: $input) { secret partnerKey { id prefix } userErrors { field } } }';
const code = ({ errors }) => errors?.[0].extensions.code;

describeModes(
  'partners and admins',
  (mode) => {
    let shop;
    let last;
    beforeAll(async () => {
      shop = await startShop({ mode });
      last = shop.servers.length - 1;
      await shop.importProducts(products);
    });
    afterAll(() => shop.stop());

    const createKey = async (input) =>
      (await shop.admin.data(CREATE, { input: { name: 'North', ...input } })).partnerKeyCreate;
    const asKey = (secret, query) => shop.partner(query, {}, { token: secret, server: last });

    test('a key works at the partner endpoint alone, on every server, until it is revoked', async () => {
      const { secret, partnerKey } = await createKey({});
      const query = '{ variant(id: "p0-White") { available } }';
      await eventually(async () =>
        expect(await asKey(secret, query)).toEqual({ data: { variant: { available: 20 } } }),
      );
      expect(code(await shop.storefront(query, {}, { token: secret }))).toBe('FORBIDDEN');
      expect(code(await asKey(`${secret}x`, query))).toBe('UNAUTHENTICATED');
      await shop.admin.data(
        'mutation ($id: ID!) { partnerKeyRevoke(id: $id) { userErrors { code } } }',
        partnerKey,
      );
      await eventually(
        async () => expect(code(await asKey(secret, query))).toBe('UNAUTHENTICATED'),
        5_000,
      );
      const { partnerKeys } = await shop.admin.data(
        '{ partnerKeys(first: 1) { nodes { prefix revokedAt } } }',
      );
      expect(partnerKeys.nodes).toEqual([
        { prefix: secret.slice(0, 10), revokedAt: expect.any(String) },
      ]);
    });

    test.runIf(mode !== 'embedded')('no table holds a secret', async () => {
      const { secret } = await createKey({});
      const rows = await querySql(
        shop.env.DATABASE_URL,
        'select k::text from operations.partner_keys k union all select a::text from operations.audit_entries a',
      );
      expect(JSON.stringify(rows)).toContain(secret.slice(0, 10));
      expect(JSON.stringify(rows)).not.toContain(secret.slice(10));
    });

    test('a key reads only its scopes, at its own rate', async () => {
      const { secret, partnerKey } = await createKey({ scopes: ['CATALOG'] });
      await eventually(async () =>
        expect(code(await asKey(secret, '{ product(id: "p0") { name } }'))).toBeUndefined(),
      );
      expect(
        (await asKey(secret, '{ product(id: "p0") { variants { available } } }')).errors[0].message,
      ).toContain('AVAILABILITY');
      expect(
        (await asKey(secret, '{ catalogChanges { nodes { productId } } }')).errors[0].message,
      ).toContain('CHANGES');
      const update =
        'mutation ($id: ID!) { partnerKeyUpdate(id: $id, input: { name: "N", scopes: [CHANGES] }) { userErrors { code } } }';
      await shop.admin.data(update, partnerKey);
      await eventually(async () =>
        expect(code(await asKey(secret, '{ product(id: "p0") { name } }'))).toBe('FORBIDDEN'),
      );

      const slow = await createKey({ rateLimitPerMinute: 2 });
      await eventually(async () =>
        expect(code(await asKey(slow.secret, '{ currency }'))).toBeUndefined(),
      );
      expect([
        code(await asKey(slow.secret, '{ currency }')),
        code(await asKey(slow.secret, '{ currency }')),
      ]).toEqual([undefined, 'RATE_LIMITED']);
    });

    test('the largest page of whole products is within the limits', async () => {
      const { catalogChanges } =
        await shop.partner.data(`{ catalogChanges(first: 500) { nodes { product {
        attributes { name } sections { breadcrumbs { name } }
        variants { available price { amount } compareAtPrice { amount } attributes { name } }
      } } } }`);
      expect(catalogChanges.nodes).toHaveLength(products.length);
    });

    test('bad settings for a key are refused by name', async () => {
      const { secret, userErrors } = await createKey({
        name: ' ',
        scopes: [],
        rateLimitPerMinute: 0,
      });
      expect([secret, ...userErrors.map(({ field }) => field[1])]).toEqual([
        null,
        'name',
        'scopes',
        'rateLimitPerMinute',
      ]);
    });

    test('a suggestion never names what the partner contract leaves out', async () => {
      const misspelt = '{ product(id: "p0") { publishe } }';
      expect((await shop.admin(misspelt)).errors[0].message).toContain('Did you mean "published"');
      expect((await shop.partner(misspelt)).errors[0].message).not.toContain('published');
    });

    test('the audit log says who changed what, and how it ended', async () => {
      const token = await shop.token('staff', 'eve', ['catalog']);
      const edit = `mutation ($name: String) {
        saved: productSave(input: { id: "p7", name: $name }) { product { name } }
        refused: sectionSave(input: { name: "" }) { __typename }
      }`;
      expect(await shop.admin(edit, { name: 'Renamed' }, { token })).toEqual({
        data: {
          saved: { product: { name: 'Renamed' } },
          refused: { __typename: expect.any(String) },
        },
      });
      await shop.admin('mutation { deadLettersReplay { replayed } }', {}, { token });
      const read =
        'query ($subject: String, $after: String) { auditLog(subject: $subject, first: 2, after: $after) { nodes { role action arguments outcome } pageInfo { hasNextPage endCursor } } }';
      const first = (await shop.admin.data(read, { subject: 'eve' })).auditLog;
      const second = (
        await shop.admin.data(read, { subject: 'eve', after: first.pageInfo.endCursor })
      ).auditLog;
      expect([...first.nodes, ...second.nodes]).toMatchObject([
        { action: 'deadLettersReplay', outcome: 'FAILED' },
        { action: 'sectionSave', outcome: 'REFUSED' },
        {
          action: 'productSave',
          outcome: 'SUCCEEDED',
          role: 'staff',
          arguments: '{"input":{"id":"p7","name":"Renamed"}}',
        },
      ]);
      expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);
      const uploads = await shop.admin.data(
        '{ auditLog(action: "POST /admin/import") { nodes { outcome } } }',
      );
      expect(uploads.auditLog.nodes).toEqual([{ outcome: 'SUCCEEDED' }]);
    });

    test('an edit through one server replaces the cached answer of another', async () => {
      const name = async () =>
        (await shop.storefront.data('{ product(id: "p6") { name } }', {}, { server: last })).product
          .name;
      expect(await name()).toBe('Pendant 6');
      await shop.admin.data(
        'mutation { productSave(input: { id: "p6", name: "Six" }) { userErrors { code } } }',
      );
      // Sooner than the cached answer would have expired.
      await eventually(async () => expect(await name()).toBe('Six'), 4_000);
    });

    test('a subscriber on one server hears of a change made through another', async () => {
      const socket = socketTo(`${shop.servers[last].url}/graphql`);
      const events = socket.iterate({
        query: 'subscription { stockChanged(variantIds: ["p1-White"]) { available } }',
      });
      expect((await events.next()).value.data.stockChanged).toEqual([{ available: 21 }]);
      await shop.admin.data(
        'mutation { stockAdjust(input: { variantId: "p1-White", change: -1 }) { userErrors { code } } }',
      );
      expect((await events.next()).value.data.stockChanged).toEqual([{ available: 20 }]);
      await socket.dispose();
    });

    test('a client generated from partner introspection type-checks and runs', async () => {
      const { secret } = await createKey({});
      const introspection = await eventually(() =>
        shop.partner.data(getIntrospectionQuery(), {}, { token: secret }),
      );
      const source = await codegen({
        filename: 'client.ts',
        schema: parse(printSchema(buildClientSchema(introspection))),
        documents: [
          { document: parse('query Stock($id: ID!) { variant(id: $id) { sku available } }') },
        ],
        config: { useTypeImports: true },
        plugins: [{ typescriptOperations: {} }, { typedDocumentNode: {} }],
        pluginMap: { typescriptOperations, typedDocumentNode },
      });
      // Inside the package, so that the client finds its imports.
      const folder = join('dist', `partner-client-${mode}`);
      mkdirSync(folder, { recursive: true });
      onTestFinished(() => rmSync(folder, { recursive: true }));
      writeFileSync(join(folder, 'client.ts'), source);
      cpSync('test/gateway/fixtures/partner-program.ts', join(folder, 'main.ts'));
      const options = [
        '--ignoreConfig',
        '--strict',
        '--skipLibCheck',
        '--module',
        'nodenext',
        '--types',
        'node',
      ];
      const compiled = spawnSync('node_modules/.bin/tsc', [...options, join(folder, 'main.ts')], {
        encoding: 'utf8',
      });
      expect([compiled.status, compiled.stdout]).toEqual([0, '']);
      const ran = spawnSync(
        process.execPath,
        [join(folder, 'main.js'), `${shop.url}/partner/graphql`, secret],
        { encoding: 'utf8' },
      );
      expect(ran.stdout).toBe('2Black: 22\n');
    });
  },
  // A cluster shows all that a single node would.
  [available.cluster ? 'cluster' : 'embedded'],
);
