import { quoted } from '../draft.js';
import type { Source } from '../source.js';
import { keyOf } from '../values/words.js';
import { findColumn, type Layout } from './layout.js';
import type { TableFormat } from './table-format.js';

const MAX_LISTED_COLUMNS = 30;

/** Announces the columns, and refuses the file when it cannot be read by them. */
export function checkLayout<Field extends string>(
  source: Source,
  format: TableFormat<Field>,
  layout: Layout<Field>,
): void {
  const described = layout.describe(source.file.name, format.name);
  source.options.onLayout?.(described);
  const problem =
    mappingProblem(source, layout) ?? repeatedColumn(format, layout) ?? format.lacks?.(layout);
  if (!problem) return;
  const columns = described.columns.slice(0, MAX_LISTED_COLUMNS).map(({ name }) => quoted(name));
  throw source.unreadable(`${problem} Its columns are ${columns.join(', ')}.`, described);
}

function mappingProblem(source: Source, layout: Layout<string>): string | undefined {
  const fields = layout.mappable();
  for (const { field, column } of source.options.map ?? []) {
    if (!fields.some((known) => keyOf(known) === keyOf(field))) {
      return `--map names the field ${quoted(field)}, which is not one of ${fields.join(', ')}.`;
    }
    if (findColumn(layout.headings, column) < 0) {
      return `--map names the column ${quoted(column)}, which it lacks.`;
    }
  }
  return undefined;
}

function repeatedColumn<Field extends string>(
  format: TableFormat<Field>,
  layout: Layout<Field>,
): string | undefined {
  const unclaimed = new Set(layout.attributes.map(({ name }) => name.toLowerCase()));
  const field = (Object.keys(format.fields) as Field[]).find(
    (name) => layout.has(name) && unclaimed.has(layout.headingOf(name).toLowerCase()),
  );
  return field && `two columns are named ${quoted(layout.headingOf(field))}. Rename or remove one.`;
}
