import { type ReactNode, useState } from 'react';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import { Card, Empty, Field, Loaded, useDebounced } from '../../ui/index.js';
import { type Draft, looksOf } from './draft.js';
import { LooksFields } from './looks.js';

const SHOWN_VALUES = 20;

const Values = graphql(`
  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {
    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }
  }
`);

interface Props {
  slug: string;
  details: Draft['details'];
  onChange(details: Draft['details']): void;
}

export function AttributeValues({ slug, details, onChange }: Props): ReactNode {
  const [text, setText] = useState('');
  const search = useDebounced(text);
  const query = useApiQuery(Values, { slug, search, first: SHOWN_VALUES }, { keepPrevious: true });
  const values = query.data?.filter?.values ?? [];
  const finder = (
    <Field label="Find a value">
      <input type="search" value={text} onChange={(event) => setText(event.target.value)} />
    </Field>
  );
  return (
    <Card
      title="Values"
      description="They come from the catalog. Set how each one looks."
      actions={finder}
    >
      <Loaded query={query}>{() => values.length === 0 && <Empty>No values found.</Empty>}</Loaded>
      {values.map((value) => {
        const looks = looksOf(details.find((detail) => detail.slug === value.slug));
        const others = details.filter((detail) => detail.slug !== value.slug);
        return (
          <fieldset key={value.slug} aria-label={value.label} className="attribute-value">
            <strong>{value.label}</strong>
            <LooksFields
              looks={looks}
              placeholder={value.label}
              onChange={(changes) =>
                onChange([...others, { slug: value.slug, ...looks, ...changes }])
              }
            />
          </fieldset>
        );
      })}
      {values.length === SHOWN_VALUES && (
        <p className="muted">These are the first {SHOWN_VALUES}. Search to reach others.</p>
      )}
    </Card>
  );
}
