import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodegenConfig } from '@graphql-codegen/cli';

const SDL_FOLDER = 'schema/subgraphs';

const pascalCase = (name: string): string =>
  name.replace(/(?:^|-)(\w)/g, (_match, letter: string) => letter.toUpperCase());

/** A subgraph's `XModel` is the object that its resolvers pass around for the GraphQL type `X`. */
function mappers(folder: string): Record<string, string> {
  const path = join(folder, 'resolvers/models.ts');
  const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const types = [...source.matchAll(/^export (?:type|interface) (\w+)Model\b/gm)];
  return Object.fromEntries(types.map(([, type]) => [type, `../resolvers/models.js#${type}Model`]));
}

function resolverTypes(name: string): CodegenConfig['generates'] {
  const folder = join(name === 'operations' ? 'gateway' : 'subgraphs', name);
  return {
    [join(folder, 'generated/resolvers.ts')]: {
      schema: [join(SDL_FOLDER, 'common.graphql'), join(SDL_FOLDER, name, '*.graphql')],
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        federation: true,
        enumsAsTypes: true,
        maybeValue: 'T | null | undefined',
        useTypeImports: true,
        contextType: `../context.js#${pascalCase(name)}Context`,
        mappers: mappers(folder),
        scalars: {
          ID: 'string',
          Decimal: { input: 'string', output: 'string | number' },
          DateTime: { input: 'Date', output: 'Date | string' },
        },
      },
    },
  };
}

const subgraphs = readdirSync(SDL_FOLDER).filter((entry) => !entry.includes('.'));

const config: CodegenConfig = {
  silent: true,
  generates: Object.assign({}, ...subgraphs.map(resolverTypes)),
};

/** The admin contract has every field, so it types the storefront's operations too. */
export function consoleConfig(adminSchema: string): CodegenConfig {
  return {
    silent: true,
    ignoreNoDocuments: true,
    generates: {
      'console/generated/': {
        schema: adminSchema,
        documents: ['console/**/*.{ts,tsx}', '!console/generated/**'],
        preset: 'client',
        presetConfig: { fragmentMasking: false },
        config: {
          documentMode: 'string',
          enumsAsTypes: true,
          useTypeImports: true,
          scalars: { ID: 'string', Decimal: 'string', DateTime: 'string' },
        },
      },
    },
  };
}

export default config;
