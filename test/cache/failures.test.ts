import { expect, test } from 'vitest';
import { describeModes } from '../support/modes.js';
import { SECOND } from './clock.js';
import { answer, NOTHING, useRig } from './rig.js';
import { edition, faults } from './supplier.js';

describeModes('a failed request', (mode) => {
  const rig = useRig(mode);

  async function searchWhile(behaviour, server, text) {
    rig.advance(SECOND / 10);
    rig.supplier.answer = behaviour;
    return server.search(text);
  }

  test('is sent again early only once the source has answered another', async () => {
    const server = rig.open();
    await searchWhile(faults.broken, server, 'lamp');
    expect(await searchWhile(edition('one'), server, 'lamp')).toEqual(NOTHING);
    await searchWhile(edition('one'), server, 'sofa');
    expect(await server.search('lamp')).toEqual(answer('lamp one', 'UPSTREAM'));
  });

  test('that fails twice waits its five seconds, however well the source answers others', async () => {
    const server = rig.open();
    for (const other of ['sofa', 'desk', 'bed']) {
      await searchWhile(faults.broken, server, 'lamp');
      await searchWhile(edition('one'), server, other);
    }
    expect(rig.supplier.requests.filter(({ query }) => query.search === 'lamp')).toHaveLength(2);
    rig.advance(5 * SECOND);
    expect(await server.search('lamp')).toEqual(answer('lamp one', 'UPSTREAM'));
  });
});
