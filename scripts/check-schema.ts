// Lints the contracts and compares them with the released ones. --accept makes them the released ones.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSchema, findBreakingChanges } from 'graphql';
import { CONTRACTS } from '#schema/composition/contracts';
import { lintSchema } from '#schema/composition/lint';
import { loadComposition } from '#schema/composition/stored';
import { subgraphNames } from '#schema/sdl';

const { values } = parseArgs({
  options: {
    accept: { type: 'boolean' },
    released: { type: 'string', default: 'test/gateway/fixtures/released' },
  },
});
const composition = await loadComposition(subgraphNames());

// The admin contract holds every other.
const problems = lintSchema(buildSchema(composition.admin));
for (const contract of CONTRACTS) {
  const path = join(values.released, `${contract}.graphql`);
  if (values.accept) {
    mkdirSync(values.released, { recursive: true });
    writeFileSync(path, composition[contract]);
  }
  const released = buildSchema(readFileSync(path, 'utf8'));
  for (const { description } of findBreakingChanges(released, buildSchema(composition[contract]))) {
    problems.push(`Breaking change to the ${contract} contract: ${description}`);
  }
}
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
