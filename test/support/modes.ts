import { describe } from 'vitest';
import { addresses, type Mode } from './backend.js';

const wanted = (name) => process.env.STOREGRAPH_TEST_MODES?.split(',').includes(name) ?? true;

/** Whether the services that a suite needs are there. Under CI they always are. */
export const available = {
  embedded: true,
  single: Boolean(addresses.postgres),
  cluster: Boolean(addresses.postgres && addresses.redis && addresses.rabbitmq),
  elasticsearch: Boolean(addresses.opensearch),
};

/** Runs one suite in each mode. STOREGRAPH_TEST_MODES narrows them. */
export function describeModes(
  name: string,
  suite: (mode: Mode) => void,
  modes: Mode[] = ['embedded', 'single', 'cluster'],
) {
  for (const mode of modes) {
    describe.runIf(available[mode] && wanted(mode))(`${name} (${mode})`, () => suite(mode));
  }
}
