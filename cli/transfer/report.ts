import type { RowProblem } from '#subgraphs/catalog-facet/import/import-report';
import type { FileLayout } from '#subgraphs/catalog-facet/import/readers/source';
import type {
  UploadProgress,
  UploadReport,
} from '#subgraphs/catalog-facet/import/upload/import-files';
import { printable } from './request.js';

const LOG_EVERY_MS = 2_000;
const MAX_SHOWN_WARNINGS = 20;

/** One line that is rewritten on a terminal, and a line now and then in a log. */
export class ProgressLine {
  readonly #output: NodeJS.WriteStream;
  #loggedAtMs: number | undefined;

  constructor(output: NodeJS.WriteStream) {
    this.#output = output;
  }

  show({ phase, file, fraction }: UploadProgress): void {
    const percent = fraction === null ? '' : `${Math.floor(fraction * 100)}%`;
    const text = printable([phase, file, percent].filter(Boolean).join(' '));
    this.#loggedAtMs ??= Date.now();
    if (this.#output.isTTY) {
      this.clear();
      this.#output.write(text.slice(0, (this.#output.columns || 80) - 1));
    } else if (Date.now() - this.#loggedAtMs >= LOG_EVERY_MS) {
      this.#loggedAtMs = Date.now();
      this.#output.write(`${text}\n`);
    }
  }

  clear(): void {
    if (!this.#output.isTTY) return;
    this.#output.cursorTo(0);
    this.#output.clearLine(0);
  }
}

export function describeReport(report: UploadReport): string {
  const { added, changed, unchanged, removed, unpublished, rejectedCount, proposedFilters } =
    report;
  const lines = [
    ...report.files.flatMap(describeLayout),
    ...report.notes,
    ...listProblems('Warning', report.warnings.slice(0, MAX_SHOWN_WARNINGS), report.warningCount),
    ...listProblems('Rejected', report.rejected, rejectedCount),
    `${report.dryRun ? 'Dry run, nothing stored. ' : ''}Products: ${added} added, ${changed} changed, ` +
      `${unchanged} unchanged, ${removed} removed. Rows rejected: ${rejectedCount}.`,
    unpublished > 0 ? `${unpublished} unpublished: stored, but not listed.` : '',
    proposedFilters.length > 0 ? `Filters proposed: ${proposedFilters.join(', ')}.` : '',
  ];
  return printable(lines.filter(Boolean).join('\n'));
}

/** Columns are shown where they were guessed. A platform's export has one meaning. */
function describeLayout({ file, format, columns }: FileLayout): string[] {
  const guessed = /^(?:table|JSON)/.test(format) ? columns : [];
  const fields = guessed.filter(({ field }) => field !== 'attribute');
  const attributes = guessed.filter(({ field }) => field === 'attribute');
  const unused = guessed.length > 0 ? [] : columns.filter(({ field }) => field === 'ignore');
  const examples = unused
    .slice(-3)
    .map(({ name }) => `"${name}"`)
    .join(', ');
  return [
    `${file}: ${format}`,
    unused.length > 0
      ? `  Columns not used: ${unused.length}, such as ${examples}. --map attribute=COLUMN keeps one.`
      : '',
    fields.length > 0
      ? `  Fields: ${fields.map(({ field, name }) => `${field}=${name}`).join(', ')}`
      : '',
    attributes.length > 0 ? `  Attributes: ${attributes.map(({ name }) => name).join(', ')}` : '',
  ];
}

function listProblems(label: string, shown: RowProblem[], count: number): string[] {
  return [
    ...shown.map(
      ({ file, line, reason }) => `${label}: ${file ? `${file}, ` : ''}line ${line}: ${reason}`,
    ),
    count > shown.length ? `${label}: ${count - shown.length} more.` : '',
  ];
}
