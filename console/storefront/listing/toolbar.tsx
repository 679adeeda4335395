import type { ReactElement } from 'react';
import { formatNumber } from '../../shared/format.js';
import { choose, type Selection, select, toggle } from './address.js';
import type { PanelProps } from './filter-panel.js';

const SORTS: Record<Selection['sort'], string> = {
  RELEVANCE: 'Recommended',
  PRICE_ASC: 'Lowest price',
  PRICE_DESC: 'Highest price',
  NAME: 'Name',
  NEWEST: 'Newest',
};

function chosenChips({ facets, selection }: PanelProps): { label: string; remove(): void }[] {
  return selection.filters.flatMap(({ filter, values, min, max }) => {
    const facet = facets.find((one) => one.filter.slug === filter);
    const name = facet?.filter.name ?? filter;
    if (values.length === 0) {
      const label = [`${name}:`, min && `from ${min}`, max && `up to ${max}`]
        .filter(Boolean)
        .join(' ');
      return { label, remove: () => choose(selection, { filter, values, min: null, max: null }) };
    }
    return values.map((slug) => ({
      label: `${name}: ${facet?.values.find(({ value }) => value.slug === slug)?.value.label ?? slug}`,
      remove: () => toggle(selection, filter, slug),
    }));
  });
}

export function Toolbar(props: PanelProps & { totalCount: number }): ReactElement {
  const { selection, totalCount } = props;
  return (
    <div className="toolbar">
      <strong role="status">
        {formatNumber(totalCount)} {totalCount === 1 ? 'product' : 'products'}
      </strong>
      <div className="chips">
        {chosenChips(props).map(({ label, remove }) => (
          <button key={label} type="button" aria-label={`Remove ${label}`} onClick={remove}>
            {label} ×
          </button>
        ))}
      </div>
      <select
        aria-label="Sort by"
        value={selection.sort}
        onChange={({ target }) => select({ ...selection, sort: target.value as Selection['sort'] })}
      >
        {Object.entries(SORTS).map(([sort, label]) => (
          <option key={sort} value={sort}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
