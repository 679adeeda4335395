import type { ReactNode } from 'react';
import { formatNumber } from '../../../shared/format.js';
import { Card, Figures, Pager, Table, usePager } from '../../ui/index.js';
import type { Report, RowProblem } from './upload.js';
import { inConsoleWords } from './wording.js';

const PAGE_SIZE = 20;

function Problems({
  title,
  rows,
  count,
}: {
  title: string;
  rows: RowProblem[];
  count: number;
}): ReactNode {
  const pager = usePager();
  const start = Number(pager.after);
  const end = start + PAGE_SIZE;
  if (count === 0) return null;
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      {count > rows.length && (
        <p className="muted">
          The first {formatNumber(rows.length)} of {formatNumber(count)}.
        </p>
      )}
      <Table
        label={title}
        rows={rows.slice(start, end)}
        rowKey={(_, index) => index}
        columns={[
          { header: 'Line', cell: (row) => row.line },
          { header: 'Reason', cell: (row) => inConsoleWords(row.reason) },
          { header: 'File', cell: (row) => row.file },
        ]}
      />
      <Pager pager={pager} pageInfo={{ hasNextPage: end < rows.length, endCursor: String(end) }} />
    </div>
  );
}

export function ImportReport({ report }: { report: Report }): ReactNode {
  const { dryRun, proposedFilters } = report;
  return (
    <Card
      title={dryRun ? 'Dry run' : 'Import finished'}
      description={dryRun && 'This is what importing would do. Nothing has been stored.'}
    >
      <Figures
        values={{
          Added: report.added,
          Changed: report.changed,
          Unchanged: report.unchanged,
          Removed: report.removed,
          Unpublished: report.unpublished,
          'Rows rejected': report.rejectedCount,
        }}
      />
      {report.notes.map((note) => (
        <p key={note} className="notice">
          {inConsoleWords(note)}
        </p>
      ))}
      {proposedFilters.length > 0 && (
        <p className="notice">New filters: {proposedFilters.join(', ')}.</p>
      )}
      <Problems title="Rejected rows" rows={report.rejected} count={report.rejectedCount} />
      <Problems title="Adjusted rows" rows={report.warnings} count={report.warningCount} />
    </Card>
  );
}
