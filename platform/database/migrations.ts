import { fileURLToPath } from 'node:url';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { UsageError } from '../errors.js';
import type { Database } from './database.js';

export interface MigrationOwner {
  readonly name: string;
  readonly migrations: URL;
}

const LOCK = "hashtext('storegraph.migrations')";

/** Each owner has its own history, so that a subgraph served alone migrates only itself. */
export async function applyMigrations(
  db: Database,
  owners: readonly MigrationOwner[],
): Promise<void> {
  const client = await db.$client.connect();
  try {
    await client.query(`select pg_advisory_lock(${LOCK})`);
    for (const { name, migrations } of owners) {
      const history = {
        migrationsFolder: fileURLToPath(migrations),
        migrationsSchema: 'migrations',
        migrationsTable: name,
      };
      await migrate(drizzle({ client }), history);
      const applied = await client.query(`select from migrations.${client.escapeIdentifier(name)}`);
      if (applied.rows.length > readMigrationFiles(history).length) {
        throw new UsageError(
          `A newer Storegraph wrote this shop's ${name} data. Upgrade this one.`,
        );
      }
    }
  } finally {
    await client.query(`select pg_advisory_unlock(${LOCK})`).finally(() => client.release());
  }
}
