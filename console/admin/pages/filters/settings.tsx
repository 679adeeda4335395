import type { ChangeEvent, ReactNode } from 'react';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Card, Field, useDebounced } from '../../ui/index.js';
import type { Draft } from './draft.js';
import { Groups } from './groups.js';
import { slugOf } from './text.js';

const Attributes = graphql(`
  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }
`);

interface Props {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}

type TextKey = 'name' | 'slug' | 'source' | 'attribute' | 'group' | 'tooltip' | 'unit';

export function FilterSettings({ draft, onChange }: Props): ReactNode {
  const fromAttribute = draft.source !== 'rules';
  const groups = useApiQuery(Groups, {}).data?.filterGroups;
  const search = useDebounced(draft.attribute);
  const attributes = useApiQuery(
    Attributes,
    { search },
    { enabled: fromAttribute, keepPrevious: true },
  );
  const bind = (key: TextKey) => ({
    value: draft[key],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ [key]: event.target.value }),
  });
  return (
    <Card>
      <div className="grid">
        <Field label="Name">
          <input required {...bind('name')} />
        </Field>
        <Field label="Slug in addresses">
          <input readOnly={draft.version > 0} placeholder={slugOf(draft.name)} {...bind('slug')} />
        </Field>
        <Field label="Kind">
          <select {...bind('source')}>
            <option value="rules">Rule values</option>
            <option value="attribute">Attribute values</option>
            <option value="range">Range</option>
          </select>
        </Field>
        {fromAttribute && (
          <Field label="Attribute">
            <input required list="attributes" {...bind('attribute')} />
          </Field>
        )}
        {draft.source === 'range' && (
          <Field label="Unit">
            <input {...bind('unit')} />
          </Field>
        )}
        <Field label="Group">
          <select {...bind('group')}>
            <option value="">No group</option>
            {groups?.map(({ slug, name }) => (
              <option key={slug} value={slug}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <Field label="Filter tooltip">
        <input {...bind('tooltip')} />
      </Field>
      <datalist id="attributes">
        {attributes.data?.attributes.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Card>
  );
}
