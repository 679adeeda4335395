import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { formatDate } from '../../../shared/format.js';
import { useAction, useApiQuery } from '../../api.js';
import {
  Badge,
  Card,
  type Column,
  ErrorNotice,
  Loaded,
  Page,
  Pager,
  Table,
  usePager,
} from '../../ui/index.js';
import { ConfirmButton, inWords } from '../../widgets/index.js';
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
      <div className="row end">
        <button type="button" onClick={() => setEditing(key)}>
          Edit
        </button>
        <ConfirmButton
          question={`Revoke the key of ${key.name} for good?`}
          onConfirm={() => revoke.mutate({ id: key.id })}
        >
          Revoke
        </ConfirmButton>
      </div>
    );
  return (
    <Page
      title="Partner keys"
      description="Read-only access to the partner endpoint."
      actions={
        <button type="button" className="primary" onClick={() => setEditing('new')}>
          New key
        </button>
      }
    >
      {editing === 'new' ? (
        <NewKey close={close} />
      ) : (
        editing && <EditKey key={editing.id} saved={editing} close={close} />
      )}
      <ErrorNotice error={revoke.error} />
      <Card>
        <Loaded query={query}>
          {({ partnerKeys }) => (
            <>
              <Table
                label="Partner keys"
                rows={partnerKeys.nodes}
                rowKey={({ id }) => id}
                empty="No keys yet."
                columns={[...settings, { header: 'Actions', numeric: true, cell: actions }]}
              />
              <Pager pager={pager} pageInfo={partnerKeys.pageInfo} />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
