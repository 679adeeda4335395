import { Command } from 'commander';
import { UsageError } from '#platform/errors';
import type { Finding } from '#platform/subgraph';
import { maintain } from '../maintenance.js';
import { type DataOptions, dataOption } from '../options.js';

export const doctorCommand = new Command('doctor')
  .description('check each service, and the index against the database')
  .addOption(dataOption())
  .action(async (options: DataOptions) => {
    const findings = await maintain<Finding[]>(options, 'doctor').catch((error): Finding[] => {
      if (error instanceof UsageError)
        return [{ subject: 'Shop', ok: false, message: error.message }];
      throw error;
    });
    for (const { ok, subject, message } of findings) {
      console.log(`${ok ? 'ok  ' : 'FAIL'}  ${subject}: ${message}`);
    }
    if (findings.some((finding) => !finding.ok)) process.exitCode = 1;
  });
