import { ClientError, UsageError } from '#platform/errors';
import { program } from './program.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    error instanceof UsageError || error instanceof ClientError ? error.message : error,
  );
  process.exitCode = 1;
  // In one of several processes, the channel to the supervisor would keep this one alive.
  process.disconnect?.();
}
