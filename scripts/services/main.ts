import { Argument, program } from 'commander';
import { addressVariables, MicromambaMissingError, startService } from './index.js';

type Name = keyof typeof addressVariables;
const allNames = Object.keys(addressVariables) as Name[];

async function runServices(names: Name[]): Promise<void> {
  const services = await Promise.all(
    names.map(async (name) => {
      const service = await startService(name);
      console.log(`export ${addressVariables[name]}=${service.url}`);
      return service;
    }),
  );
  console.error('Running with throwaway data. Ctrl-C stops them.');
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => Promise.all(services.map((service) => service.stop())));
  }
}

try {
  await program
    .name('npm run services --')
    .description('Start real servers on loopback, and print their addresses for the tests.')
    .addArgument(new Argument('[names...]').choices(allNames).default(allNames, 'all'))
    .action(runServices)
    .parseAsync();
} catch (error) {
  console.error(error instanceof MicromambaMissingError ? error.message : error);
  process.exit(1);
}
