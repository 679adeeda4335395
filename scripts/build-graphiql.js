import { statSync } from 'node:fs';
import { build } from 'esbuild';

const ENTRY = 'gateway/graphiql/graphiql.js';
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Bundling takes longer than the rest of the build, so it is skipped while nothing has changed. */
export async function buildGraphiQL() {
  const sources = [ENTRY, 'node_modules/graphiql/package.json'];
  if (changedAt('dist/graphiql/graphiql.js') > Math.max(...sources.map(changedAt))) return;
  await build({
    entryPoints: [ENTRY],
    outdir: 'dist/graphiql',
    bundle: true,
    minify: true,
    format: 'esm',
    logLevel: 'error',
  });
}
