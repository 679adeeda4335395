import assert from 'node:assert/strict';
import { getOperationAST, parse } from 'graphql';
import { type Case, type Turn, timed } from './case.js';
import { send, settle } from './requests.js';

export const ADMIN = ['admin'];
export const STOREFRONT = ['storefront'];
export const SHOP = ['storefront', 'admin'];
export const EVERYWHERE = [...SHOP, 'partner'];
export const ERRORS = 'userErrors { code message }';

export interface Call extends Turn {
  endpoint: string;
  /** Untimed requests, to the case's endpoint and to the admin's. */
  ask(query: string, variables?: object): Promise<unknown>;
  admin(query: string, variables?: object): Promise<unknown>;
}

export interface Operation {
  /** With one root field, which names the case. */
  query: string;
  /** Tells apart the cases of one field. */
  shape?: string;
  on?: string[];
  /** Untimed. Makes what the operation needs, and returns its variables. */
  given?(call: Call): unknown;
  /** Whether the root field's value is right. Without it, the value must not be null or empty. */
  check?(value, call: Call): unknown;
  /** The code of the one user error that is expected. */
  refusal?: string;
  /** Also times the background work that it causes. */
  settles?: boolean;
  once?: boolean;
  /** Untimed. Takes away what would weigh on later cases. */
  undo?(call: Call, value): unknown;
}

export function callOn(endpoint: string, turn: Turn): Call {
  const to = (name) => (query, variables) => send(turn, name, query, variables);
  return { ...turn, endpoint, ask: to(endpoint), admin: to('admin') };
}

export function identify(endpoint: string, query: string, shape?: string) {
  const { operation, selectionSet } = getOperationAST(parse(query));
  const field = selectionSet.selections[0].name.value;
  const type = operation[0].toUpperCase() + operation.slice(1);
  return {
    name: `${endpoint} ${field}${shape ? `, ${shape}` : ''}`,
    covers: [`${endpoint} ${type}.${field}`],
  };
}

const isSomething = (value) => value !== null && (value.nodes ?? value).length !== 0;

async function timeOperation(operation: Operation, call: Call) {
  const { query, given, check = isSomething, refusal, settles, undo } = operation;
  const variables = await given?.(call);
  if (settles) await settle(call);
  const [ms, value] = await timed(() => send(call, call.endpoint, query, variables, { refusal }));
  const [settlingMs] = settles ? await timed(() => settle(call)) : [];
  if (!(await check(value, call))) assert.fail(`Wrong answer: ${JSON.stringify(value)}`);
  await undo?.(call, value);
  if (!settles) return { '': ms };
  if (undo) await settle(call);
  return { '': ms, 'until settled': ms + settlingMs };
}

/** A case for each operation on each of its endpoints. `defaults` hold for all of them. */
export function operations(defaults: Partial<Operation>, list: Operation[]): Case[] {
  return list
    .map((operation) => ({ ...defaults, ...operation }))
    .flatMap((operation) =>
      operation.on.map((endpoint) => ({
        ...identify(endpoint, operation.query, operation.shape),
        once: operation.once,
        isLong: operation.settles,
        time: (turn) => timeOperation(operation, callOn(endpoint, turn)),
      })),
    );
}

/** A mutation whose one argument is `$input`, of the type that is named after it by default. */
export function withInput(field: string, selection = '', type?: string): string {
  const named = type ?? `${field[0].toUpperCase()}${field.slice(1)}Input`;
  return `mutation ($input: ${named}!) { ${field}(input: $input) { ${selection} ${ERRORS} } }`;
}

export const withId = (field: string, selection = '') =>
  `mutation ($id: ID!) { ${field}(id: $id) { ${selection} ${ERRORS} } }`;

export const times = (length: number, make) => Array.from({ length }, (_, at) => make(at));
