import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatMoney } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import {
  Card,
  type Column,
  ErrorNotice,
  Input,
  NewButton,
  Page,
  PagedTable,
  RowActions,
  useDebounced,
  usePager,
} from '../../ui/index.js';
import { type Coupon, CouponForm } from './coupon-form.js';

const Coupons = graphql(`
  query OfficeCoupons($search: String, $after: String) {
    coupons(search: $search, first: 25, after: $after) {
      nodes { code percentOff amountOff { amount currency } uses maxUses maxUsesPerCustomer minTotal { amount currency } startsAt endsAt }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const Delete = graphql(`
  mutation OfficeCouponDelete($code: String!) { couponDelete(code: $code) { userErrors { message } } }
`);

const terms: Column<Coupon>[] = [
  { header: 'Code', cell: ({ code }) => <b>{code}</b> },
  {
    header: 'Discount',
    cell: ({ amountOff, percentOff }) => (amountOff ? formatMoney(amountOff) : `${percentOff}%`),
  },
  { header: 'Least subtotal', cell: ({ minTotal }) => (minTotal ? formatMoney(minTotal) : 'Any') },
  { header: 'Ends', cell: ({ endsAt }) => (endsAt ? formatDateTime(endsAt) : 'Never') },
  {
    header: 'Uses',
    numeric: true,
    cell: ({ uses, maxUses }) => (maxUses ? `${uses} of ${maxUses}` : uses),
  },
];

export function CouponsPage(): ReactNode {
  const [editing, setEditing] = useState<{ coupon?: Coupon }>();
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const pager = usePager(search);
  const query = useApiQuery(
    Coupons,
    { search: search || null, after: pager.after },
    { keepPrevious: true },
  );
  const remove = useAction(Delete);
  const actions = (coupon: Coupon) => (
    <RowActions
      onEdit={() => setEditing({ coupon })}
      question={`Delete the coupon ${coupon.code}?`}
      onConfirm={() => remove.mutate({ code: coupon.code })}
    >
      Delete
    </RowActions>
  );
  return (
    <Page
      title="Coupons"
      description="Codes that buyers type at checkout."
      actions={<NewButton onOpen={() => setEditing({})}>New coupon</NewButton>}
    >
      {editing && (
        <CouponForm key={editing.coupon?.code} {...editing} close={() => setEditing(undefined)} />
      )}
      <ErrorNotice error={remove.error} />
      <Card>
        <Input
          label="Search"
          type="search"
          placeholder="The start of a code"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <PagedTable
          label="Coupons"
          query={query}
          pageIn={({ coupons }) => coupons}
          pager={pager}
          rowKey={({ code }) => code}
          empty={search ? 'No coupon matches.' : 'No coupons yet.'}
          columns={[...terms, { header: 'Actions', numeric: true, cell: actions }]}
        />
      </Card>
    </Page>
  );
}
