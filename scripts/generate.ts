// Writes the supergraph, the contracts and the generated types. With --check it only compares them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type CodegenConfig, generate } from '@graphql-codegen/cli';
import config, { consoleConfig } from '../codegen.js';
import { composeFiles } from './compose.js';

const checking = process.argv.includes('--check');

function emit(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (checking) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

async function emitTypes(settings: CodegenConfig): Promise<void> {
  const files: { filename: string; content: string }[] = await generate(settings, false);
  for (const { filename, content } of files) emit(filename, content);
}

await emitTypes(config);
const schemas = composeFiles();
for (const [path, text] of Object.entries(schemas)) emit(path, text);
await emitTypes(consoleConfig(schemas['schema/generated/admin.graphql'] as string));
