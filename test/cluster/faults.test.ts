import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import { Connection } from 'rabbitmq-client';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startService } from '../../scripts/services/index.js';
import {
  EDITORS,
  expectShopToEqualModel,
  Random,
  randomEdit,
  stockShop,
} from '../browse/model/index.js';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';

const PAGE = `{ browse { totalCount hits { product { name } }
  facets { filter { name } values { count value { label } } } } }`;

// Keeps a copy of every event, so that they can be sent again.
const RECORD_EVENTS = `
  create table recorded as select topic, consumer, payload from platform.outbox limit 0;
  create function record() returns trigger language plpgsql as
    'begin insert into recorded values (new.topic, new.consumer, new.payload); return new; end';
  create trigger record after insert on platform.outbox for each row execute function record()`;

describeModes(
  'a cluster under faults',
  (mode) => {
    const random = new Random(7, 0);
    const services = {};
    let shop;
    let model;
    let token;
    const sql = (text) => querySql(shop.env.DATABASE_URL, text);

    async function edit(count: number) {
      for (let made = 0; made < count; made++) {
        const send = randomEdit(random, model);
        const admin = (query, variables) => shop.admin.data(query, variables, { server: made % 2 });
        await eventually(() => send(admin));
      }
    }

    /** Edits through both servers until `fault` is over, and returns the reads that failed. */
    async function underLoad(fault: () => Promise<unknown>) {
      let over = false;
      const failedReads = [];
      async function keepReading(server) {
        do {
          await shop.storefront.data(PAGE, {}, { server, token }).catch((e) => failedReads.push(e));
          await sleep(25);
        } while (!over);
      }
      async function keepEditing() {
        do await edit(2).then(() => sleep(50));
        while (!over);
      }
      const faulted = fault().finally(() => {
        over = true;
      });
      await Promise.all([faulted, keepEditing(), keepReading(0), keepReading(1)]);
      return failedReads;
    }

    async function crash(service) {
      await sleep(300);
      await service.kill();
      await sleep(2000);
      await service.start();
    }

    async function expectRecovery() {
      await eventually(async () => {
        expect(await sql('select topic, error from platform.outbox')).toEqual([]);
      }, 60_000);
      await expectShopToEqualModel(shop, model, random, 6);
    }

    async function publish(events) {
      const amqp = new Connection(services.rabbitmq.url);
      const publisher = amqp.createPublisher({ confirm: true });
      for (const { topic, consumer, payload } of events) {
        await publisher.send(`${shop.env.NAMESPACE}.${topic}.${consumer}`, Buffer.from(payload));
      }
      await publisher.close();
      await amqp.close();
    }

    beforeAll(async () => {
      const names = ['postgres', 'redis', 'rabbitmq'] as const;
      await Promise.all(names.map(async (name) => (services[name] = await startService(name))));
      const urls = Object.fromEntries(names.map((name) => [name, services[name].url]));
      shop = await startShop({ mode, services: urls, env: { EVENT_MAX_ATTEMPTS: '5' } });
      token = await shop.token('customer');
      await sql(RECORD_EVENTS);
      model = await stockShop(shop, random, 150);
    });
    afterAll(async () => {
      await shop?.stop();
      await Promise.all(Object.values(services).map((service) => service.kill()));
    });

    it('finishes the job of a worker that was killed in the middle of it', async () => {
      const [worker] = shop.workers;
      await worker.stop();
      await EDITORS.rewriteProducts(random, model)(shop.admin.data);
      await EDITORS.changeFilter(random, model)(shop.admin.data);

      // With the outbox locked, the worker takes its jobs but cannot complete one.
      const blocker = new pg.Client(shop.env.DATABASE_URL);
      await blocker.connect();
      onTestFinished(() => blocker.end());
      await eventually(async () =>
        expect(await sql('select from platform.outbox where not sent')).toEqual([]),
      );
      await blocker.query('begin; select from platform.outbox for update');
      await worker.start();
      await eventually(async () => {
        const stuck =
          "select from pg_stat_activity where wait_event_type = 'Lock' and query like 'delete%'";
        expect(await sql(stuck)).not.toEqual([]);
      });
      expect(await underLoad(() => worker.kill().then(() => blocker.query('rollback')))).toEqual(
        [],
      );
      await worker.start();
      await expectRecovery();
    });

    it('loses nothing when workers are killed at any moment', async () => {
      const [worker] = shop.workers;
      expect(await underLoad(() => crash(worker).then(() => crash(worker)))).toEqual([]);
      await expectRecovery();
    });

    it('keeps answering while Redis is down, and fills it again', async () => {
      expect(await underLoad(() => crash(services.redis))).toEqual([]);
      await expectRecovery();
      const redis = new Redis(services.redis.url);
      onTestFinished(() => redis.disconnect());
      expect(await underLoad(() => redis.flushall())).toEqual([]);
      await expectRecovery();
      expect(await redis.dbsize()).toBeGreaterThan(0);
    });

    it('shows admins a section saved on another server, even while Redis is down', async () => {
      await services.redis.kill();
      onTestFinished(() => services.redis.start());
      for (const query of [
        '{ section(path: "aside") { path } }',
        '{ sections { path } }',
        '{ sectionList { nodes { path } } }',
      ]) {
        const { sectionSave } = await shop.admin.data(
          'mutation { sectionSave(input: { name: "Aside" }) { section { id } } }',
        );
        const seen = async () => JSON.stringify(await shop.admin.data(query, {}, { server: 1 }));
        expect(await seen()).toContain('"aside"');
        await shop.admin.data(
          'mutation ($id: ID!) { sectionDelete(id: $id) { userErrors { code } } }',
          sectionSave.section,
        );
        expect(await seen()).not.toContain('"aside"');
      }
    });

    it('keeps answering while RabbitMQ is down, and delivers what waited', async () => {
      expect(await underLoad(() => crash(services.rabbitmq))).toEqual([]);
      await expectRecovery();
    });

    it('keeps every acknowledged edit when PostgreSQL crashes', async () => {
      await underLoad(() => crash(services.postgres));
      await expectRecovery();
    });

    it('is unchanged by old events sent again in another order', async () => {
      const events = await sql('select * from recorded order by md5(payload) limit 600');
      expect(new Set(events.map(({ topic }) => topic)).size).toBeGreaterThan(5);
      const lanes = await sql('select distinct topic, consumer from recorded');
      // Each queue keeps its order, so once these are dead letters everything before them is done.
      await publish([...events, ...lanes.map((lane) => ({ ...lane, payload: 'the end' }))]);
      await eventually(async () => {
        const dead = await sql('select payload from platform.outbox where dead_at is not null');
        expect(dead).toEqual(lanes.map(() => ({ payload: 'the end' })));
      }, 60_000);
      await sql("delete from platform.outbox where payload = 'the end'");
      await expectRecovery();
    });

    it('sets a poison message aside, works on, and tells doctor', async () => {
      const poison = { topic: 'catalog.variants', consumer: 'order', payload: '{"variants":null}' };
      await publish([poison]);
      await edit(4);
      await expectShopToEqualModel(shop, model, random, 2);
      await eventually(async () => {
        const dead = await sql(
          'select topic, consumer, payload from platform.outbox where dead_at is not null',
        );
        expect(dead).toEqual([poison]);
      });
      const { code, stdout } = await shop.cli(['doctor']);
      expect(stdout.match(/^FAIL.*/gm)).toEqual([
        expect.stringContaining('catalog.variants failed'),
      ]);
      expect(code).toBe(1);
    });
  },
  ['cluster'],
);
