import { expect, onTestFinished, test } from 'vitest';
import { createOperations } from '#gateway/operations/index';
import { applyMigrations } from '#platform/database/migrations';
import { eventually } from '../support/eventually.js';
import { openTestPlatform } from '../support/platform.js';

/** Starts a worker on a log with 6,000 entries that are 31 days old, and one that is 29. */
async function startOnOldLog(env) {
  const platform = await openTestPlatform(undefined, { env });
  const operations = createOperations(platform);
  onTestFinished(() => operations.stop().then(platform.close));
  await applyMigrations(platform.db, [operations]);
  const query = async (text) => (await platform.db.$client.query(text)).rows;
  await query(`insert into operations.audit_entries (at, subject, role, action, arguments, outcome, address, request_id)
    select now() - interval '1 day' * case when n > 6000 then 29 else 31 end, n, '', '', '', '', '', ''
    from generate_series(1, 6001) n`);
  await operations.start({ server: false, worker: true });
  return { operations, subjects: () => query('select subject from operations.audit_entries') };
}

test('the audit log is kept whole by default', async () => {
  const { operations, subjects } = await startOnOldLog({});
  await operations.stop();
  expect(await subjects()).toHaveLength(6001);
});

test('with a retention, only older entries are deleted', async () => {
  const { subjects } = await startOnOldLog({ AUDIT_RETENTION_DAYS: '30' });
  await eventually(async () => expect(await subjects()).toEqual([{ subject: '6001' }]));
});
