import { createRequire } from 'node:module';
import { Command } from 'commander';
import { doctorCommand } from './commands/doctor.js';
import { exportCommand } from './commands/export.js';
import { importCommand } from './commands/import.js';
import { reindexCommand } from './commands/reindex.js';
import { schemaCommand } from './commands/schema.js';
import { serveCommand } from './commands/serve.js';
import { sourceCommand } from './commands/source.js';
import { subgraphCommand } from './commands/subgraph.js';
import { tokenCommand } from './commands/token.js';
import { workerCommand } from './commands/worker.js';

const manifest = createRequire(import.meta.url)('../../package.json');

// Commands load the server with `import()` when they run, so that the small ones start quickly.
export const program = new Command('storegraph')
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand)
  .addCommand(importCommand)
  .addCommand(exportCommand)
  .addCommand(sourceCommand)
  .addCommand(tokenCommand)
  .addCommand(doctorCommand)
  .addCommand(reindexCommand)
  .addCommand(workerCommand)
  .addCommand(subgraphCommand)
  .addCommand(schemaCommand);
