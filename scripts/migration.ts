// Writes a migration for each part whose tables changed: npm run migration -- NAME [FOLDER...]
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const [name = 'change', ...chosen] = process.argv.slice(2);
const subgraphs = readdirSync('subgraphs').map((subgraph) => join('subgraphs', subgraph));
const owners = chosen.length > 0 ? chosen : ['platform', 'gateway/operations', ...subgraphs];

for (const storage of owners.map((owner) => join(owner, 'storage')).filter(existsSync)) {
  const options = [`--schema=${storage}/{*tables,namespace}.ts`, `--out=${storage}/migrations`];
  const args = ['generate', '--dialect=postgresql', `--name=${name}`, ...options];
  execFileSync('node_modules/.bin/drizzle-kit', args, { stdio: 'inherit' });
}
