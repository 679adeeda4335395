import { once } from 'node:events';
import pg from 'pg';
import type { Logger } from 'pino';
import { traced } from '../tracing.js';

const SLOW_STATEMENT_MS = 100;
const LOGGED_SQL_LENGTH = 500;

// Compiling plans costs more than our statements take, and lz4 is many times quicker than pglz.
const SESSION_SETTINGS = `
  select set_config(name, wanted, false)
  from pg_settings join (values ('jit', 'off'), ('default_toast_compression', 'lz4')) w(name, wanted)
  using (name) where enumvals is null or wanted = any(enumvals)`;

type Statement = string | pg.QueryConfig;
type Callback = (error: unknown, result?: pg.QueryResult) => void;

/** Times and traces each statement. Only its text is recorded, never its parameters. */
function observe(client: pg.ClientBase, log: Logger): void {
  const query = client.query.bind(client);
  const send = (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> =>
    statement instanceof pg.Query
      ? once(query(statement), 'end').then(([result]) => result)
      : query(statement, values);
  const run = async (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> => {
    const text = typeof statement === 'string' ? statement : statement.text;
    const sql = text.slice(0, LOGGED_SQL_LENGTH);
    const startedAt = performance.now();
    try {
      return await traced('sql', { 'db.query.text': sql }, () => send(statement, values));
    } finally {
      const durationMs = Math.round(performance.now() - startedAt);
      // On a pipelined connection that may be time spent behind other statements.
      if (durationMs > SLOW_STATEMENT_MS && !(client as pg.Client).pipeline)
        log.warn({ sql, durationMs }, 'slow statement');
    }
  };
  // The pool itself calls with a callback.
  client.query = ((statement: Statement, values?: unknown[], callback?: Callback) => {
    const result = run(statement, values);
    return callback ? void result.then((rows) => callback(null, rows), callback) : result;
  }) as typeof client.query;
}

export function createPool(config: pg.PoolConfig, log: Logger): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    async onConnect(client) {
      // A lost connection also fails its running statement, which is where it gets handled.
      client.on('error', () => {});
      await client.query(SESSION_SETTINGS);
      observe(client, log);
    },
  });
  return pool.on('error', (error) => log.warn({ reason: error.message }, 'PostgreSQL dropped'));
}
