import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { type Cursors, Pager } from './pager.js';
import { Loaded } from './states.js';
import { Table } from './table.js';

interface Page<Row> {
  nodes: Row[];
  pageInfo: ComponentProps<typeof Pager>['pageInfo'];
}

interface Props<Data, Row> extends Omit<ComponentProps<typeof Table<Row>>, 'rows'> {
  query: UseQueryResult<Data>;
  pageIn(data: Data): Page<Row>;
  pager: Cursors;
}

export function PagedTable<Data, Row>({
  query,
  pageIn,
  pager,
  ...table
}: Props<Data, Row>): ReactNode {
  return (
    <Loaded query={query}>
      {(data) => (
        <>
          <Table rows={pageIn(data).nodes} {...table} />
          <Pager pager={pager} pageInfo={pageIn(data).pageInfo} />
        </>
      )}
    </Loaded>
  );
}
