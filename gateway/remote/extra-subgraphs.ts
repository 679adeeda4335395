import { parse } from 'graphql';
import type { Logger } from 'pino';
import type { SubgraphSchema } from '#schema/composition/compose';
import type { RemoteSubgraph } from './transport.js';

const RETRY_MS = 2_000;

/**
 * Calls `use` with the schemas of the extra subgraphs that answer now, and again each time one that
 * was down appears. Resolves, after the first call, with the function that stops waiting for them.
 */
export async function followExtraSubgraphs(
  remotes: readonly RemoteSubgraph[],
  log: Logger,
  use: (schemas: SubgraphSchema[]) => Promise<void>,
): Promise<() => void> {
  const found = new Map<RemoteSubgraph, SubgraphSchema>();
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function ask(
    onFailure: (remote: RemoteSubgraph, error: unknown) => void,
  ): Promise<boolean> {
    const before = found.size;
    const missing = remotes.filter((remote) => !found.has(remote));
    await Promise.all(
      missing.map(async (remote) => {
        try {
          found.set(remote, { name: remote.name, typeDefs: parse(await remote.fetchSdl()) });
        } catch (error) {
          onFailure(remote, error);
        }
      }),
    );
    return found.size > before;
  }

  function retryLater(): void {
    if (stopped || found.size === remotes.length) return;
    timer = setTimeout(async () => {
      if (await ask(() => {})) {
        await use([...found.values()]).catch((err) =>
          log.error({ err }, 'an extra subgraph was left out'),
        );
      }
      retryLater();
    }, RETRY_MS).unref();
  }

  await ask(({ name }, error) =>
    log.warn(
      { subgraph: name, reason: String(error) },
      'an extra subgraph is down. Its fields appear once it answers',
    ),
  );
  await use([...found.values()]);
  retryLater();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
