import { expect, onTestFinished, test } from 'vitest';
import { startGateway } from '#gateway/index';
import { createOperations } from '#gateway/operations/index';
import { applyMigrations } from '#platform/database/migrations';
import { SYSTEM } from '#platform/identity/actor';
import { eventually } from '../support/eventually.js';
import { openTestPlatform } from '../support/platform.js';
import { createProbe, listening } from './probe.js';

test('an admin sees a dead letter, replays it, and it is handled', async () => {
  const platform = await openTestPlatform(undefined, {
    env: { EVENT_MAX_ATTEMPTS: '1', LOG_LEVEL: 'silent' },
  });
  onTestFinished(() => platform.close());
  const operations = createOperations(platform);
  await applyMigrations(platform.db, [operations]);
  const topic = { name: 'letters', consumers: ['reader'] };
  let handled = null;
  platform.events.subscribe(topic, 'reader', async (letters) => void handled.push(...letters));
  await platform.events.start(true);
  const gateway = await startGateway({
    ...listening,
    platform,
    subgraphs: [operations, ...createProbe(platform).subgraphs],
  });
  onTestFinished(() => gateway.close());
  const run = async (query, variables = {}) =>
    (await gateway.execute(query, variables, SYSTEM)).data;

  await platform.events.publish(platform.db, topic, 'hello');
  const letter = await eventually(async () => {
    const { queues, deadLetters } = await run(
      '{ queues { topic waiting dead } deadLetters { nodes { id payload } } }',
    );
    expect(queues).toEqual([{ topic: 'letters', waiting: 0, dead: 1 }]);
    expect(deadLetters.nodes).toMatchObject([{ payload: '"hello"' }]);
    return deadLetters.nodes[0];
  });
  handled = [];
  const replay = 'mutation ($ids: [ID!]) { deadLettersReplay(ids: $ids) { replayed } }';
  expect(await run(replay, { ids: ['nope'] })).toEqual({ deadLettersReplay: { replayed: 0 } });
  expect(await run(replay, { ids: [letter.id] })).toEqual({ deadLettersReplay: { replayed: 1 } });
  await eventually(() => expect(handled).toEqual(['hello']));
});
