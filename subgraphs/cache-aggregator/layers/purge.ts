import type { UserError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { answersOutdated } from '#platform/signals';
import { searchKey } from '../aggregation/search-text.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';

const EDGE_TIMEOUT_MS = 5000;

export interface PurgeInput {
  source?: string | null;
  key?: string | null;
  tag?: string | null;
}

async function purgeEdges(settings: Settings): Promise<UserError[]> {
  const results = settings.EDGE_PURGE_URLS.map(async (url) => {
    const problem = await fetch(url, {
      method: 'PURGE',
      headers: { 'x-purge-token': settings.EDGE_PURGE_TOKEN ?? '' },
      redirect: 'manual',
      signal: AbortSignal.timeout(EDGE_TIMEOUT_MS),
    }).then(
      async (response) => {
        await response.body?.cancel();
        return response.ok ? null : `answered with status ${response.status}`;
      },
      () => 'could not be reached',
    );
    const message = `Every other layer was purged, but the edge at ${url} ${problem}.`;
    return problem ? [{ code: 'EDGE_NOT_PURGED', message }] : [];
  });
  return (await Promise.all(results)).flat();
}

/** Works from the lowest layer up, so that none can refill from the one below it. */
export async function purge(
  { platform, settings, layers, snapshots, declarations }: Services,
  actor: Actor,
  input: PurgeInput,
): Promise<{ purgedCount: number; userErrors: UserError[] }> {
  requirePermission(actor, 'operations');
  const refuse = (code: string, message: string, ...field: string[]) => ({
    purgedCount: 0,
    userErrors: [{ code, message, field: ['input', ...field] }],
  });
  const given = Object.entries(input).filter(([, value]) => typeof value === 'string');
  const [[field, value] = []] = given;
  if (given.length !== 1 || !field || !value || value.includes('\0')) {
    return refuse('INVALID', 'Give exactly one of `source`, `key` and `tag`.');
  }
  const searched = field === 'tag' && /^search:(.*)/s.exec(value)?.[1];
  const purgedCount = await snapshots.purge({
    [field]: searched ? `search:${searchKey(searched)}` : value,
  });
  if (field === 'source' && purgedCount === 0 && !declarations.some(({ name }) => name === value)) {
    return refuse('NOT_FOUND', `No source is called "${value}".`, 'source');
  }
  // The hot tiers keep no index by source or tag. What was not purged returns from its snapshot.
  await layers.hot.drop(field === 'key' ? [value] : null);
  platform.signals.send(answersOutdated, null);
  return { purgedCount, userErrors: await purgeEdges(settings) };
}
