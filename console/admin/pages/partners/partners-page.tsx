import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDate } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import {
  Badge,
  Card,
  type Column,
  ErrorNotice,
  inWords,
  NewButton,
  Page,
  PagedTable,
  RowActions,
  usePager,
} from '../../ui/index.js';
import { EditKey, NewKey, type PartnerKey } from './key-form.js';

const Keys = graphql(`
  query OfficePartnerKeys($after: String) {
    partnerKeys(first: 25, after: $after) {
      nodes { id name prefix scopes rateLimitPerMinute createdAt revokedAt }
      pageInfo { hasNextPage endCursor }
    }
  }
`);

const Revoke = graphql(`
  mutation OfficePartnerKeyRevoke($id: ID!) { partnerKeyRevoke(id: $id) { userErrors { message } } }
`);

const settings: Column<PartnerKey>[] = [
  { header: 'Partner', cell: ({ name }) => <b>{name}</b> },
  { header: 'Key', cell: ({ prefix }) => `${prefix}…` },
  { header: 'May read', cell: ({ scopes }) => scopes.map(inWords).join(', ') },
  { header: 'Created', cell: ({ createdAt }) => formatDate(createdAt) },
  {
    header: 'Requests a minute',
    numeric: true,
    cell: (key) => key.rateLimitPerMinute ?? 'Default',
  },
];

export function PartnersPage(): ReactNode {
  const [editing, setEditing] = useState<PartnerKey | 'new'>();
  const pager = usePager();
  const query = useApiQuery(Keys, { after: pager.after }, { keepPrevious: true });
  const revoke = useAction(Revoke);
  const close = () => setEditing(undefined);
  const actions = (key: PartnerKey) =>
    key.revokedAt ? (
      <Badge tone="bad">Revoked</Badge>
    ) : (
      <RowActions
        onEdit={() => setEditing(key)}
        question={`Revoke the key of ${key.name} for good?`}
        onConfirm={() => revoke.mutate({ id: key.id })}
      >
        Revoke
      </RowActions>
    );
  return (
    <Page
      title="Partner keys"
      description="Read-only access to the partner endpoint."
      actions={<NewButton onOpen={() => setEditing('new')}>New key</NewButton>}
    >
      {editing === 'new' ? (
        <NewKey close={close} />
      ) : (
        editing && <EditKey key={editing.id} saved={editing} close={close} />
      )}
      <ErrorNotice error={revoke.error} />
      <Card>
        <PagedTable
          label="Partner keys"
          query={query}
          pageIn={({ partnerKeys }) => partnerKeys}
          pager={pager}
          rowKey={({ id }) => id}
          empty="No keys yet."
          columns={[...settings, { header: 'Actions', numeric: true, cell: actions }]}
        />
      </Card>
    </Page>
  );
}
