import { Command, Option } from 'commander';
import { readConfig } from '#platform/config';
import { UsageError } from '#platform/errors';
import { PERMISSIONS, type Permission, ROLES, type Role } from '#platform/identity/actor';
import { createIdentity } from '#platform/identity/identity';
import { type DataOptions, dataOption, wholeNumber } from '../options.js';

interface TokenOptions extends DataOptions {
  role: Role;
  subject?: string;
  permission?: Permission[];
  hours: number;
}

export const tokenCommand = new Command('token')
  .description('print a bearer token')
  .addOption(
    new Option('--role <role>', 'who holds it')
      .choices(ROLES.filter((role) => role !== 'guest'))
      .makeOptionMandatory(),
  )
  .option('--subject <id>', "the holder's id (default: the role's name)")
  .addOption(new Option('--permission <name...>', 'what staff may do').choices(PERMISSIONS))
  .option('--hours <n>', 'how long it is valid', wholeNumber(1, 24 * 366), 24 * 7)
  .addOption(dataOption())
  .action(async ({ role, subject = role, permission, hours, data }: TokenOptions) => {
    if ((role === 'staff') !== (permission !== undefined)) {
      throw new UsageError('--role staff and --permission go together.');
    }
    const identity = await createIdentity(readConfig(data, process.env));
    const lifetimeSeconds = hours * 60 * 60;
    console.log(await identity.sign({ role, subject, permissions: permission, lifetimeSeconds }));
  });
