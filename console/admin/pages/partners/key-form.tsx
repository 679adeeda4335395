import type { ReactNode } from 'react';
import type { OfficePartnerKeysQuery, PartnerScope } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction } from '../../api.js';
import type { Entries } from '../../ui/index.js';
import { ActionForm, Card, Checkbox, Input } from '../../ui/index.js';

export type PartnerKey = OfficePartnerKeysQuery['partnerKeys']['nodes'][number];

const Create = graphql(`
  mutation OfficePartnerKeyCreate($input: PartnerKeyInput!) { partnerKeyCreate(input: $input) { secret userErrors { message } } }
`);

const Update = graphql(`
  mutation OfficePartnerKeyUpdate($id: ID!, $input: PartnerKeyInput!) { partnerKeyUpdate(id: $id, input: $input) { userErrors { message } } }
`);

const scopes: Record<PartnerScope, string> = {
  CATALOG: 'Products, sections, listings and filters',
  AVAILABILITY: 'How many units can be ordered',
  CHANGES: 'The feed of catalog changes',
};

const inputOf = (form: Entries) => ({
  name: form.text('name') ?? '',
  scopes: form.all('scopes') as PartnerScope[],
  rateLimitPerMinute: form.number('limit'),
});

function KeyFields({ saved }: { saved?: PartnerKey }): ReactNode {
  return (
    <>
      <div className="grid">
        <Input label="Partner" name="name" required autoFocus initial={saved?.name} />
        <Input
          label="Requests a minute"
          hint="Empty uses the shop's limit."
          name="limit"
          type="number"
          min={1}
          initial={saved?.rateLimitPerMinute}
        />
      </div>
      <fieldset>
        <legend>May read</legend>
        {(Object.keys(scopes) as PartnerScope[]).map((scope) => (
          <Checkbox
            key={scope}
            label={scopes[scope]}
            name="scopes"
            value={scope}
            defaultChecked={saved?.scopes.includes(scope) ?? true}
          />
        ))}
      </fieldset>
    </>
  );
}

export function NewKey({ close }: { close(): void }): ReactNode {
  const create = useAction(Create);
  const secret = create.data?.partnerKeyCreate.secret;
  return (
    <Card title="New key">
      {secret ? (
        <>
          <Input
            label="Secret"
            hint="Copy it now: it is shown this once."
            readOnly
            autoFocus
            value={secret}
            onFocus={(event) => event.target.select()}
          />
          <div className="row">
            <button type="button" onClick={close}>
              Done
            </button>
          </div>
        </>
      ) : (
        <ActionForm
          action={create}
          submit="Create key"
          onCancel={close}
          variables={(form) => ({ input: inputOf(form) })}
        >
          <KeyFields />
        </ActionForm>
      )}
    </Card>
  );
}

export function EditKey({ saved, close }: { saved: PartnerKey; close(): void }): ReactNode {
  const update = useAction(Update, close);
  return (
    <Card title={`Key of ${saved.name}`}>
      <ActionForm
        action={update}
        submit="Save key"
        onCancel={close}
        variables={(form) => ({ id: saved.id, input: inputOf(form) })}
      >
        <KeyFields saved={saved} />
      </ActionForm>
    </Card>
  );
}
