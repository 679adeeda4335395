import cluster from 'node:cluster';

const RESTART_DELAY_MS = 1000;

/** Only one of the processes seeds the demo and prints the greeting. */
export function isFirstProcess(): boolean {
  return cluster.isPrimary || cluster.worker?.id === 1;
}

export function reportStarted(): void {
  if (cluster.isWorker) process.send?.('started');
}

/** Runs this command in `count` processes that share the port, and replaces any that crashes. */
export function superviseProcesses(count: number): void {
  let stopping = false;
  let everStarted = false;
  const stop = (): void => {
    stopping = true;
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // The rest wait for the first, so that a wrong setting is reported once.
  cluster.fork().once('message', () => {
    everStarted = true;
    for (let started = 1; started < count && !stopping; started++) cluster.fork();
  });
  cluster.on('exit', (_worker, code) => {
    if (!everStarted) process.exitCode = code ?? 1;
    else if (!stopping) setTimeout(() => stopping || cluster.fork(), RESTART_DELAY_MS);
  });
}
