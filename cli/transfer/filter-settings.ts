import { adminRequest, type ShopConnection } from '../connect.js';
import { printable, Refused } from './request.js';

interface Applied {
  changes: string[];
  warnings: string[];
  userErrors: { message: string; field: string[] | null }[];
}

export async function readFilterSettings(shop: ShopConnection): Promise<string> {
  const { file } = await adminRequest<{ file: string }>(shop, '{ file: filterSettingsFile }');
  return file;
}

/** Returns the report. */
export async function applyFilterSettings(
  shop: ShopConnection,
  file: string,
  { replace = false, dryRun = false }: { replace?: boolean; dryRun?: boolean },
): Promise<string> {
  const { applied } = await adminRequest<{ applied: Applied }>(
    shop,
    `mutation ($file: String!, $replace: Boolean, $dryRun: Boolean) {
      applied: filterSettingsApply(file: $file, replace: $replace, dryRun: $dryRun) {
        changes
        warnings
        userErrors { message field }
      }
    }`,
    { file, replace, dryRun },
  );
  const errors = applied.userErrors.map(({ message, field }) => ({
    message: field ? `${field.join('.')}: ${message}` : message,
  }));
  if (errors.length > 0) throw new Refused({ errors });
  const lines = [
    ...applied.changes,
    ...applied.warnings.map((warning) => `Warning: ${warning}`),
    `${dryRun ? 'Dry run, nothing stored. ' : ''}Changes: ${applied.changes.length}.`,
  ];
  return printable(lines.join('\n'));
}
