import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';

const topic = (name, ...consumers) => ({ name, consumers });
const numbers = topic('numbers', 'first', 'second');
const chain = topic('chain', 'first');
const fragile = topic('fragile', 'first');
const stuck = topic('stuck', 'first');
const long = topic('long', 'first');

describeModes('events', (mode) => {
  let platform;
  let mended = false;
  let unstick;
  let endLongJob;
  const seen = { first: [], second: [], chain: [], fragile: [] };
  const publish = (topic, payload) =>
    platform.db.transaction((tx) => platform.events.publish(tx, topic, payload));

  beforeAll(async () => {
    platform = await openTestPlatform(mode, {
      env: { EVENT_MAX_ATTEMPTS: '2', LOG_LEVEL: 'silent' },
    });
    const { events } = platform;
    events.subscribe(numbers, 'first', async (batch) => void seen.first.push(...batch));
    events.subscribe(numbers, 'second', async (batch) => void seen.second.push(...batch));
    events.subscribe(chain, 'first', async ([left]) => {
      seen.chain.push(left);
      if (left > 0) await publish(chain, left - 1);
    });
    events.subscribe(fragile, 'first', async (batch) => {
      if (batch.includes('poison') && !mended) throw new Error('cannot digest this');
      seen.fragile.push(...batch);
    });
    const released = new Promise((resolve) => {
      unstick = resolve;
    });
    events.subscribe(stuck, 'first', () => released);
    events.subscribe(
      long,
      'first',
      () =>
        new Promise((resolve) => {
          endLongJob = resolve;
        }),
    );
    await events.start(true);
  });
  afterAll(() => platform?.close());

  it('gives each consumer every committed event of concurrent writers, and no other', async () => {
    const all = Array.from({ length: 300 }, (_, n) => n);
    await Promise.allSettled(
      all.map((n) =>
        platform.db.transaction(async (tx) => {
          await platform.events.publish(tx, numbers, n);
          if (n % 3 === 0) tx.rollback();
        }),
      ),
    );
    await platform.events.settled();
    const committed = new Set(all.filter((n) => n % 3 !== 0));
    expect(new Set(seen.first)).toEqual(committed);
    expect(new Set(seen.second)).toEqual(committed);
  });

  it('settles only after the events that handlers caused', async () => {
    await publish(chain, 3);
    await platform.events.settled();
    expect(seen.chain).toEqual([3, 2, 1, 0]);
  });

  it('does not let a blocked lane hold up another', async () => {
    await publish(stuck, null);
    await publish(numbers, 1000);
    await eventually(() => expect(seen.first).toContain(1000));
    expect(await platform.events.queues()).toContainEqual({
      topic: 'stuck',
      consumer: 'first',
      waiting: 1,
      dead: 0,
      oldestSeconds: expect.any(Number),
    });
    unstick();
  });

  it.runIf(mode === 'cluster')('does not send a long job again while it runs', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const ask = async (text) => (await platform.db.execute(text)).rows;
    const isPutOff = async () =>
      expect(
        await ask(`select from platform.outbox
          where topic = 'long' and due_at > now() + interval '100 seconds'`),
      ).toHaveLength(1);
    await publish(long, null);
    await eventually(() => expect(endLongJob).toBeDefined());
    await eventually(isPutOff);
    await ask(`update platform.outbox set due_at = now() + interval '90 seconds'`);
    vi.advanceTimersByTime(30_000);
    await eventually(isPutOff).finally(endLongJob);
    await platform.events.settled();
  });

  it('sets a failing event aside without its batch, and replays it', async () => {
    await platform.db.transaction(async (tx) => {
      for (const word of ['a', 'poison', 'b']) await platform.events.publish(tx, fragile, word);
    });
    await platform.events.settled();
    expect(seen.fragile.toSorted()).toEqual(['a', 'b']);
    expect(await platform.events.deadLetters({ first: 10 })).toMatchObject([
      { payload: '"poison"', attempts: 2, error: 'cannot digest this', failedAt: expect.any(Date) },
    ]);

    mended = true;
    expect(await platform.events.replay()).toBe(1);
    await platform.events.settled();
    expect(seen.fragile).toContain('poison');
    expect(await platform.events.deadLetters({ first: 10 })).toEqual([]);
  });

  it('keeps working after a statement fails', async () => {
    const { $client: pool } = platform.db;
    await expect(pool.query('select 1 / $1::int', [0])).rejects.toMatchObject({ code: '22012' });
    await expect(pool.query('select nonsense')).rejects.toMatchObject({ code: '42703' });
    const text = 'é'.repeat(3_000_000);
    expect((await pool.query('select $1::text as text', [text])).rows[0].text === text).toBe(true);
  });
});
