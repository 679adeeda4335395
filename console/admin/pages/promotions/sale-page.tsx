import { type ReactNode, useState } from 'react';
import { useLocation, useParams } from 'wouter';
import type { OfficeSaleQuery, SaleStatus } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatMoney } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import {
  Card,
  ConfirmButton,
  Empty,
  ErrorNotice,
  Loaded,
  Page,
  Pager,
  Status,
  Table,
  type Tone,
  usePager,
} from '../../ui/index.js';
import { Activity } from './activity.js';
import { SaleForm } from './sale-form.js';

const OneSale = graphql(`
  query OfficeSale($id: ID!, $after: String) {
    sale(id: $id) {
      id name status startsAt endsAt perCustomerLimit itemCount
      items(first: 1000, after: $after) { variantId name price { amount currency } }
    }
  }
`);

const Delete = graphql(`
  mutation OfficeSaleDelete($id: ID!) { saleDelete(id: $id) { userErrors { message } } }
`);

export const saleTones: Record<SaleStatus, Tone> = {
  UPCOMING: 'info',
  OPEN: 'good',
  ENDED: 'neutral',
};

function SalePrices({ items }: Pick<NonNullable<OfficeSaleQuery['sale']>, 'items'>): ReactNode {
  return (
    <Table
      label="On sale"
      rows={items}
      rowKey={({ variantId }) => variantId}
      empty="No more variants."
      columns={[
        { header: 'Variant', cell: ({ name }) => name },
        {
          header: 'Sale price',
          numeric: true,
          cell: ({ price }) => formatMoney(price),
        },
      ]}
    />
  );
}

export function SalePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [, navigate] = useLocation();
  const [editing, setEditing] = useState(false);
  const pager = usePager(id);
  const query = useApiQuery(OneSale, { id, after: pager.after }, { keepPrevious: true });
  const remove = useAction(Delete, () => navigate('/sales', { replace: true }));
  const found = query.data?.sale;
  // Saving replaces every item, so it is offered only when all of them are at hand.
  const whole = found?.items.length === found?.itemCount;
  return (
    <Page
      title={found?.name ?? 'Sale'}
      description={
        found && (
          <>
            <Status value={found.status} tones={saleTones} /> {formatDateTime(found.startsAt)} to{' '}
            {formatDateTime(found.endsAt)}
          </>
        )
      }
      actions={
        found && (
          <>
            {whole && (
              <button type="button" onClick={() => setEditing(true)}>
                Edit sale
              </button>
            )}
            <ConfirmButton
              question={`Delete “${found.name}”? Its prices end at once.`}
              onConfirm={() => remove.mutate({ id })}
            >
              Delete sale
            </ConfirmButton>
          </>
        )
      }
    >
      <ErrorNotice error={remove.error} />
      <Loaded query={query}>
        {({ sale }) =>
          sale ? (
            <>
              {editing && <SaleForm sale={sale} close={() => setEditing(false)} />}
              <Activity saleId={id} />
              <Card
                title="On sale"
                description={!whole && 'A sale of over 1,000 variants is edited through the API.'}
              >
                <SalePrices items={sale.items} />
                <Pager
                  pager={pager}
                  pageInfo={{
                    hasNextPage: !whole && sale.items.length === 1000,
                    endCursor: sale.items.at(-1)?.variantId,
                  }}
                />
              </Card>
            </>
          ) : (
            <Empty>There is no such sale.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
