import type { ReactNode } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDateTime } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import { ActionForm, Card, Field, Input, inWords, PagedTable, usePager } from '../../ui/index.js';

const Ledger = graphql(`
  query OfficeStockLedger($variantId: ID!, $after: String) {
    stockLedger(variantId: $variantId, first: 5, after: $after) {
      nodes { at reason onHandChange available note }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const Change = graphql(`
  mutation OfficeStockChange($variantId: ID!, $units: Int!, $note: String, $counted: Boolean!) {
    stockSet(input: { variantId: $variantId, onHand: $units, note: $note }) @include(if: $counted) { userErrors { message } }
    stockAdjust(input: { variantId: $variantId, change: $units, note: $note }) @skip(if: $counted) { userErrors { message } }
  }
`);

export function StockCard({ variantId, name }: { variantId: string; name: string }): ReactNode {
  const pager = usePager();
  const ledger = useApiQuery(Ledger, { variantId, after: pager.after }, { keepPrevious: true });
  const change = useAction(Change);
  return (
    <Card title="Stock" description={name}>
      <ActionForm
        action={change}
        submit="Update stock"
        done="Stock updated."
        resets
        variables={(form) => ({
          variantId,
          units: form.number('units') ?? 0,
          note: form.text('note'),
          counted: form.text('kind') === 'set',
        })}
      >
        <div className="grid">
          <Field label="Change">
            <select name="kind">
              <option value="set">Set the units on hand</option>
              <option value="adjust">Add or take units</option>
            </select>
          </Field>
          <Input label="Units" name="units" type="number" required />
        </div>
        <Input label="Note" name="note" />
      </ActionForm>
      <PagedTable
        label="Stock history"
        query={ledger}
        pageIn={({ stockLedger }) => stockLedger}
        pager={pager}
        rowKey={(_, index) => index}
        empty="Stock has not changed yet."
        columns={[
          { header: 'When', cell: ({ at }) => formatDateTime(at) },
          {
            header: 'Why',
            cell: ({ reason, note }) => [inWords(reason), note].filter(Boolean).join(': '),
          },
          {
            header: 'On hand',
            numeric: true,
            cell: ({ onHandChange }) =>
              onHandChange.toLocaleString(undefined, { signDisplay: 'exceptZero' }),
          },
          { header: 'Available', numeric: true, cell: ({ available }) => available ?? '–' },
        ]}
      />
    </Card>
  );
}
