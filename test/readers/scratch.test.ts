import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Scratch } from '#subgraphs/catalog-facet/import/readers/scratch';

it('keeps maps as a Map does, whatever the size of a value', () => {
  // The first two keys have one CRC-32.
  const key = fc.constantFrom('plumless', 'buckeroo', '', 'ключ', '\ud800', '\ud801');
  const value = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.integer({ min: 470, max: 520 }).map((length) => 'x'.repeat(length)),
    fc.constant('я'.repeat(70_000)),
  );
  const steps = fc.array(fc.tuple(fc.nat(1), key, fc.option(value)), { size: 'medium' });
  fc.assert(
    fc.property(steps, (all) => {
      const scratch = new Scratch();
      const maps = [0, 1].map(() => ({ real: scratch.map(), model: new Map() }));
      try {
        for (const [which, name, text] of all) {
          const { real, model } = maps[which];
          if (text === null) expect(real.get(name)).toBe(model.get(name));
          else for (const map of [real, model]) map.set(name, text);
        }
      } finally {
        scratch.close();
      }
    }),
    { seed: 7, numRuns: 50 },
  );
});
