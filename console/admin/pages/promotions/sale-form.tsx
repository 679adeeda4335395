import { type ReactNode, useState } from 'react';
import type { OfficeSaleQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction } from '../../api.js';
import { ActionForm, Card, Input, localTime } from '../../ui/index.js';
import { type Item, SaleItems } from './sale-items.js';

const Save = graphql(`
  mutation OfficeSaleSave($input: SaleSaveInput!) { saleSave(input: $input) { userErrors { message } } }
`);

const DAY_MS = 86_400_000;

export function SaleForm({
  sale,
  close,
}: {
  sale?: OfficeSaleQuery['sale'];
  close(): void;
}): ReactNode {
  const save = useAction(Save, close);
  const [items, setItems] = useState<Item[]>(sale?.items ?? []);
  const [openedAt] = useState(Date.now);
  return (
    <Card title={sale ? 'Edit sale' : 'New sale'}>
      <ActionForm
        action={save}
        submit="Save sale"
        changed={items.length !== (sale?.items.length ?? 0)}
        onCancel={close}
        variables={(form) => ({
          input: {
            id: sale?.id,
            name: form.text('name') ?? '',
            startsAt: form.instant('startsAt') ?? '',
            endsAt: form.instant('endsAt') ?? '',
            perCustomerLimit: form.number('limit'),
            items: items.map(({ variantId }) => ({
              variantId,
              price: form.text(`price ${variantId}`) ?? '',
            })),
          },
        })}
      >
        <div className="grid">
          <Input label="Name" name="name" required autoFocus initial={sale?.name} />
          <Input
            label="Starts"
            name="startsAt"
            type="datetime-local"
            required
            initial={localTime(sale?.startsAt ?? openedAt)}
          />
          <Input
            label="Ends"
            name="endsAt"
            type="datetime-local"
            required
            initial={localTime(sale?.endsAt ?? openedAt + DAY_MS)}
          />
          <Input
            label="Most units per customer"
            name="limit"
            type="number"
            min={1}
            initial={sale?.perCustomerLimit}
          />
        </div>
        <SaleItems items={items} onChange={setItems} />
      </ActionForm>
    </Card>
  );
}
