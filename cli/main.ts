import { inspect } from 'node:util';
import { ClientError, UsageError } from '#platform/errors';
import { program } from './program.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Errors of the system, such as a port in use or a missing file, name their cause already. */
function explainsItself(error: unknown): error is Error {
  if (error instanceof UsageError || error instanceof ClientError) return true;
  return error instanceof Error && 'syscall' in error;
}

try {
  await program.parseAsync();
} catch (error) {
  const report = explainsItself(error) ? error.message : inspect(error);
  // Exits outright, since a command that failed half way may have left something running.
  process.stderr.write(`${report}\n`, () => process.exit(1));
}
