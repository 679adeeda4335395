// Transpiles the server file by file, so that dist/ mirrors the source and assets keep their paths.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import peggy from 'peggy';
import { buildConsole } from './build-console.js';
import { buildGraphiQL } from './build-graphiql.js';

const parts = ['schema', 'platform', 'subgraphs', 'gateway', 'cli'];
const files = parts.flatMap((part) =>
  readdirSync(part, { recursive: true }).map((file) => join(part, file)),
);

for (const part of parts) rmSync(join('dist', part), { recursive: true, force: true });
await build({
  entryPoints: files.filter((file) => /(?<!\.d)\.ts$/.test(file)),
  outdir: 'dist',
  outbase: '.',
  format: 'esm',
  platform: 'node',
  target: 'node20',
});
for (const asset of files.filter((file) => /(?<!_snapshot)\.(graphql|sql|json|lua)$/.test(file))) {
  cpSync(asset, join('dist', asset));
}
for (const grammar of files.filter((file) => file.endsWith('.peggy'))) {
  const parser = peggy.generate(readFileSync(grammar, 'utf8'), { output: 'source', format: 'es' });
  writeFileSync(join('dist', grammar.replace(/peggy$/, 'js')), parser);
}
await Promise.all([buildGraphiQL(), buildConsole()]);
