import { cpSync } from 'node:fs';
import { build } from 'esbuild';

const APPS = ['admin', 'storefront'];

export async function buildConsole() {
  await build({
    entryPoints: APPS.map((app) => `console/${app}/main.tsx`),
    outdir: 'dist/console',
    outbase: 'console',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'error',
  });
  for (const app of APPS) cpSync(`console/${app}/index.html`, `dist/console/${app}/index.html`);
}
