import type { Logger } from 'pino';

const SHUTDOWN_DEADLINE_MS = 25_000;

/** Drains on SIGINT or SIGTERM. Whatever misses the deadline is safe in the database. */
export function closeOnSignal(log: Logger, close: () => Promise<void>): void {
  let closing = false;
  // A terminal and npm both forward Ctrl-C, so a repeated signal is no reason to hurry.
  const shutDown = async (signal: string): Promise<void> => {
    if (closing) return;
    closing = true;
    log.info({ signal }, 'shutting down');
    setTimeout(() => {
      log.error('shutdown missed its deadline');
      process.exit(1);
    }, SHUTDOWN_DEADLINE_MS);
    await close();
    process.exit();
  };
  process.on('SIGINT', shutDown).on('SIGTERM', shutDown);
}
