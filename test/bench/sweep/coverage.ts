import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { program } from '#cli/program';
import type { Case } from './case.js';

function rootFields(endpoint: string): string[] {
  const file = new URL(`../../../schema/generated/${endpoint}.graphql`, import.meta.url);
  const schema = buildSchema(readFileSync(file, 'utf8'));
  return [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]
    .filter(Boolean)
    .flatMap((type) => Object.keys(type.getFields()).map((name) => `${endpoint} ${type}.${name}`));
}

/** The root fields of each endpoint, and the commands, that no case times. */
export function uncovered(cases: Case[]): string[] {
  const covered = new Set(cases.flatMap(({ covers = [] }) => covers));
  return [
    ...['storefront', 'admin', 'partner'].flatMap(rootFields),
    ...program.commands.map((command) => `command ${command.name()}`),
  ].filter((name) => !covered.has(name));
}
