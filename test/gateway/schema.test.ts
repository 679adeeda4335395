import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSchema, parse } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { readOwnership } from '#gateway/execution/ownership';
import { compose } from '#schema/composition/compose';
import { lintSchema } from '#schema/composition/lint';
import { spawnCommand } from '../support/command.js';

const common = readFileSync('schema/subgraphs/common.graphql', 'utf8');
const composed = (...sdls) =>
  compose(sdls.map((sdl, at) => ({ name: `part${at}`, typeDefs: parse(common + sdl) })));
const fieldsOf = (sdl, type) => Object.keys(buildSchema(sdl).getType(type)?.getFields() ?? {});

test('tags decide what each contract holds, and a type tag stays in its own subgraph', () => {
  const contracts = composed(
    `type Query { item: Item @tag(name: "partner") feed: Int @tag(name: "partner-only") report: Report @tag(name: "admin") }
     type Item @key(fields: "id") @tag(name: "partner") { id: ID! cost: Int @tag(name: "admin") note: Note }
     type Note { text: String }
     type Report { total: Int }`,
    'type Item @key(fields: "id") { id: ID! margin: Int }',
  );
  const held = (name) =>
    ['Query', 'Item', 'Note', 'Report']
      .flatMap((type) => fieldsOf(contracts[name], type))
      .join(' ');
  expect(held('admin')).toBe('item feed report id cost note margin text total');
  expect(held('storefront')).toBe('item id note margin text');
  expect(held('partner')).toBe('item feed id');
});

test('a directive that the in-process executor cannot honour is an error', () => {
  const { supergraph } = composed(
    'type Query { item: Item @federation__provides(fields: "name") } type Item @key(fields: "id") { id: ID! name: String @external }',
    'type Item @key(fields: "id") { id: ID! name: String @shareable }',
  );
  expect(() => readOwnership(parse(supergraph))).toThrow('cannot honour @provides on Query.item');
});

test('the lint names what lacks a description or breaks a convention', () => {
  const schema = buildSchema(
    '"Q" type Query { "F" Items(first: Int): Int } "M" type Mutation { "D" drop: Int }',
  );
  expect(lintSchema(schema)).toEqual([
    'Query.Items(first:) has no description.',
    expect.stringContaining('Query.Items must match'),
    'Mutation.drop must return a type named ...Payload.',
  ]);
});

test('the schema check passes the lint, and fails once a released field is gone', () => {
  const released = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
  onTestFinished(() => rmSync(released, { recursive: true }));
  const check = (...args) =>
    spawnSync(
      'node_modules/.bin/tsx',
      ['scripts/check-schema.ts', '--released', released, ...args],
      { encoding: 'utf8' },
    );
  expect(check('--accept')).toMatchObject({ status: 0, stderr: '' });
  appendFileSync(join(released, 'partner.graphql'), 'extend type Product { weight: Int }');
  expect(check()).toMatchObject({
    status: 1,
    stderr: 'Breaking change to the partner contract: Product.weight was removed.\n',
  });
});

test('`storegraph schema` prints a contract, a subgraph or the supergraph', async () => {
  const [partner, order, supergraph, unknown] = await Promise.all(
    ['partner', 'order', 'supergraph', 'nope'].map((name) => spawnCommand(['schema', name]).exited),
  );
  expect(fieldsOf(partner.stdout, 'Query')).toContain('catalogChanges');
  expect(order.stdout).toContain('type Variant @key(fields: "id")');
  expect(supergraph.stdout).toContain('enum join__Graph');
  expect([unknown.code, unknown.stderr]).toEqual([
    1,
    expect.stringContaining('storefront, admin, partner'),
  ]);
});
