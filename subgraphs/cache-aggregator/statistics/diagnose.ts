import { SYSTEM } from '#platform/identity/actor';
import type { Finding } from '#platform/subgraph';
import type { Services } from '../services.js';
import { report } from './report.js';

const RECENT_MINUTES = 15;

/** Judges each source by its recent calls, and sends it no request. */
export async function diagnose(services: Services): Promise<Finding[]> {
  const { sources } = await report(services, SYSTEM, RECENT_MINUTES);
  return sources.map(({ name, status, calls, failures, lastError }) => {
    const ok = status === 'IDLE' || status === 'HEALTHY';
    const record = `${failures} of ${calls} calls failed in the last ${RECENT_MINUTES} minutes`;
    const advice = `${lastError}. Try \`storegraph source test "${name}" TEXT\`.`;
    return { subject: `Source ${name}`, ok, message: ok ? record : `${record}: ${advice}` };
  });
}
