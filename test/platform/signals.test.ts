import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';

const news = { name: 'news' };

describeModes(
  'signals',
  (mode) => {
    let here;
    let there;
    beforeAll(async () => {
      here = await openTestPlatform(mode);
      there = await here.openPeer();
    });
    afterAll(() => here?.close());

    it('reach each process once', async () => {
      const heard = { here: [], there: [] };
      here.signals.on(news, (message) => heard.here.push(message));
      there.signals.on(news, (message) => heard.there.push(message));
      here.signals.send(news, 'one');
      await eventually(() => expect(heard.there).toEqual(['one']));
      there.signals.send(news, 'two');
      await eventually(() => expect(heard.here).toEqual(['one', 'two']));
    });

    it('give a slow reader the latest match, and end when it leaves', async () => {
      const stream = here.signals.stream(news, (n) => n % 2 === 0);
      for (const n of [1, 2, 4, 5]) here.signals.sendHere(news, n);
      expect(await stream.next()).toEqual({ value: 4 });
      const waiting = stream.next();
      await stream.return();
      expect(await waiting).toMatchObject({ done: true });
    });

    it('tell the others of a message that its sender could not publish', async () => {
      const onMissed = vi.fn();
      there.signals.onMissed(onMissed);
      here.redis.disconnect(true);
      here.signals.send(news, 'lost');
      await eventually(() => expect(onMissed).toHaveBeenCalled());
    });
  },
  ['cluster'],
);
