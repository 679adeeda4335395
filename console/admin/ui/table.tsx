import type { Key, ReactNode } from 'react';
import { Empty } from './states.js';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  numeric?: boolean;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  rowKey(row: Row, index: number): Key;
  columns: Column<Row>[];
  empty?: ReactNode;
}

export function Table<Row>({ label, rows, rowKey, columns, empty }: Props<Row>): ReactNode {
  if (rows.length === 0) return <Empty>{empty ?? 'Nothing here yet.'}</Empty>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div className="table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, numeric }) => (
              <th key={header} scope="col" className={numeric ? 'numeric' : undefined}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              {columns.map(({ header, cell, numeric }) => (
                <td key={header} className={numeric ? 'numeric' : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
