import { type ReactNode, useState } from 'react';
import type { ConsoleGroupsQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useAction, useApiQuery } from '../../api.js';
import {
  Card,
  ConfirmButton,
  Empty,
  ErrorNotice,
  Field,
  Loaded,
  OrderButtons,
  Page,
  Unsaved,
} from '../../ui/index.js';
import { slugOf } from './text.js';

export const Groups = graphql(`query ConsoleGroups { filterGroups { slug name tooltip } }`);

const Save = graphql(`
  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {
    filterGroupSave(input: $input) { userErrors { message } }
  }
`);

const Delete = graphql(`
  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }
`);

type Group = ConsoleGroupsQuery['filterGroups'][number];

interface FormProps {
  group?: Group;
  groups: Group[];
  children?: ReactNode;
}

/** Saving replaces the group with the same slug, which a new group must never do. */
function freeSlug(name: string, groups: Group[]): string {
  let slug = slugOf(name);
  for (let suffix = 2; groups.some((group) => group.slug === slug); suffix += 1) {
    slug = `${slugOf(name)}-${suffix}`;
  }
  return slug;
}

function GroupForm({ group, groups, children }: FormProps): ReactNode {
  const saved = { name: group?.name ?? '', tooltip: group?.tooltip ?? '' };
  const [edits, setEdits] = useState<typeof saved | null>(null);
  const { name, tooltip } = edits ?? saved;
  const save = useAction(Save);
  return (
    <form
      className="stack tight"
      aria-label={group?.name ?? 'New group'}
      onSubmit={(event) => {
        event.preventDefault();
        const input = {
          slug: group?.slug ?? freeSlug(name, groups),
          name,
          tooltip: tooltip || null,
        };
        save.mutate({ input }, { onSuccess: () => setEdits(null) });
      }}
    >
      <div className="looks">
        <Field label="Heading">
          <input
            required
            value={name}
            onChange={(event) => setEdits({ name: event.target.value, tooltip })}
          />
        </Field>
        <Field label="Tooltip">
          <input
            value={tooltip}
            onChange={(event) => setEdits({ name, tooltip: event.target.value })}
          />
        </Field>
        <div className="row">
          <button type="submit" disabled={!edits || save.isPending}>
            {group ? 'Save' : 'Add group'}
          </button>
          {children}
        </div>
      </div>
      {edits && <Unsaved />}
      <ErrorNotice error={save.error} />
    </form>
  );
}

function GroupList({ groups }: { groups: Group[] }): ReactNode {
  const remove = useAction(Delete);
  const place = useAction(Save);
  function reorder(ordered: Group[]): void {
    for (const [position, { slug, name }] of ordered.entries()) {
      place.mutate({ input: { slug, name, position } });
    }
  }
  return (
    <>
      <ErrorNotice error={remove.error ?? place.error} />
      <Card>
        {groups.length === 0 && <Empty>No groups yet.</Empty>}
        {groups.map((group, index) => (
          <GroupForm key={group.slug} group={group} groups={groups}>
            <ConfirmButton
              question={`Delete ${group.name}? Its filters stay.`}
              onConfirm={() => remove.mutate({ slug: group.slug })}
            >
              Delete
            </ConfirmButton>
            <OrderButtons name={group.name} items={groups} index={index} onChange={reorder} />
          </GroupForm>
        ))}
      </Card>
      <Card title="New group">
        <GroupForm groups={groups} />
      </Card>
    </>
  );
}

export function GroupsPage(): ReactNode {
  return (
    <Page title="Groups" description="The headings that filters stand under in the panel.">
      <Loaded query={useApiQuery(Groups, {})}>
        {({ filterGroups }) => <GroupList groups={filterGroups} />}
      </Loaded>
    </Page>
  );
}
