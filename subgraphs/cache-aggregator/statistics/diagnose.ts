import { SYSTEM } from '#platform/identity/actor';
import type { Finding } from '#platform/subgraph';
import type { Services } from '../services.js';
import { report } from './report.js';

const RECENT_MINUTES = 15;
const FEWEST_CALLS_TO_JUDGE = 5;

/** Judges each source by its recent calls, and sends it no request. */
export async function diagnose(services: Services): Promise<Finding[]> {
  const { sources } = await report(services, SYSTEM, RECENT_MINUTES);
  return sources.map(({ name, calls, failures, lastError }) => {
    // Failing now and then is what sources do, and what the cache is for.
    const ok = calls < FEWEST_CALLS_TO_JUDGE || failures < calls;
    const record = `${failures} of ${calls} calls failed in the last ${RECENT_MINUTES} minutes`;
    const advice = `${lastError}. Try \`storegraph source test "${name}" TEXT\`.`;
    return { subject: `Source ${name}`, ok, message: ok ? record : `${record}: ${advice}` };
  });
}
