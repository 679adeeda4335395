// Writes the supergraph, the contracts and the generated types. With --check it only compares them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { generate } from '@graphql-codegen/cli';
import config from '../codegen.js';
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

const typed: { filename: string; content: string }[] = await generate(config, false);
for (const { filename, content } of typed) emit(filename, content);
for (const [path, text] of Object.entries(await composeFiles())) emit(path, text);
