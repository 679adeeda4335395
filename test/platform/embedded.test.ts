import { expect, it, onTestFinished } from 'vitest';
import { openTestPlatform } from '../support/platform.js';

const MEGABYTE = 1024 * 1024;

it('keeps none of what the embedded database has answered', async () => {
  const platform = await openTestPlatform('embedded');
  onTestFinished(() => platform.close());
  const read = async (megabytes: number) => {
    for (let done = 0; done < megabytes; done++) {
      const { rows } = await platform.db.execute(
        `select repeat('x', 1024) from generate_series(1, 1024)`,
      );
      expect(rows).toHaveLength(1024);
    }
    return process.memoryUsage.rss() / MEGABYTE;
  };
  const before = await read(100);
  expect((await read(600)) - before).toBeLessThan(300);
});
