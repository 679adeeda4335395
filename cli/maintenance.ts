import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { FastifyInstance } from 'fastify';
import { diagnoseServices, failSafely } from '#platform/diagnose';
import { UsageError } from '#platform/errors';
import { requirePermission } from '#platform/identity/actor';
import type { Finding } from '#platform/subgraph';
import { withShop } from './connect.js';
import type { DataOptions } from './options.js';
import type { Runtime } from './runtime.js';

const tasks = {
  async doctor({ platform, subgraphs }: Runtime): Promise<Finding[]> {
    const findings = await diagnoseServices(platform);
    for (const subgraph of subgraphs) {
      const diagnose = async (): Promise<Finding[]> => (await subgraph.diagnose?.()) ?? [];
      findings.push(...(await failSafely(subgraph.name, 'Mend the services first.', diagnose)));
    }
    return findings;
  },
  async reindex({ platform, subgraphs, caughtUp }: Runtime): Promise<string[]> {
    const rebuildable = subgraphs.filter((subgraph) => subgraph.rebuild);
    for (const subgraph of rebuildable) await subgraph.rebuild?.();
    await platform.events.settled();
    await caughtUp();
    return rebuildable.map((subgraph) => subgraph.name);
  },
};

/** These run in the server, because it alone can open an embedded database or see its own index. */
export function maintenanceRoutes(http: FastifyInstance, runtime: Runtime): void {
  for (const [name, task] of Object.entries(tasks)) {
    http.post(`/admin/${name}`, async ({ headers }) => {
      const actor = await runtime.platform.identity.authenticate(headers.authorization);
      requirePermission(actor, 'operations');
      return task(runtime);
    });
  }
}

export function maintain<Result>(options: DataOptions, task: keyof typeof tasks): Promise<Result> {
  return withShop(options, async ({ url, token }) => {
    // Not `fetch`, which gives up after five minutes: a large shop takes longer to rebuild.
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}` };
      request(`${url}/admin/${task}`, { method: 'POST', headers }, resolve)
        .on('error', reject)
        .end();
    });
    const body = await json(response);
    if (response.statusCode === 200) return body as Result;
    throw new UsageError(`The server answered ${response.statusCode}: ${JSON.stringify(body)}`);
  });
}
