import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, loopback } from './ports.js';
import { probeHttp, type Recipe } from './recipe.js';

export const opensearch: Recipe = {
  packages: ['opensearch=3', 'openjdk=21'],
  async prepare({ prefix, folder, run }, { heapMegabytes = 1024, settings }) {
    const home = join(prefix, 'libexec/opensearch');
    const port = await freePort();
    // The package leaves out this empty folder, which the server needs.
    await mkdir(join(home, 'plugins'), { recursive: true });
    await run('cp', ['-R', join(home, 'config'), 'config']);
    await run('mkdir', ['config/jvm.options.d']);
    const config = {
      'discovery.type': 'single-node',
      'network.host': loopback,
      'http.port': port,
      'transport.port': await freePort(),
      'path.data': join(folder, 'data'),
      'path.logs': join(folder, 'logs'),
      // A developer's nearly full disk would otherwise turn every index read-only.
      'cluster.routing.allocation.disk.threshold_enabled': false,
      ...settings,
    };
    await writeFile(join(folder, 'config/opensearch.yml'), JSON.stringify(config));
    // The stock options write a garbage collection log into the installation.
    await run('sed', ['-i.stock', `s|logs/|${folder}/|`, 'config/jvm.options']);
    const url = `http://${loopback}:${port}`;
    return {
      url,
      command: join(home, 'bin/opensearch'),
      args: [],
      environment: {
        OPENSEARCH_JAVA_HOME: join(prefix, 'lib/jvm'),
        OPENSEARCH_JAVA_OPTS: `-Xms${heapMegabytes}m -Xmx${heapMegabytes}m`,
        OPENSEARCH_PATH_CONF: join(folder, 'config'),
        OPENSEARCH_TMPDIR: folder,
      },
      probe: () => probeHttp(`${url}/_cluster/health?wait_for_status=yellow&timeout=1s`),
    };
  },
};
