import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { ShopFacetFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatNumber } from '../../shared/format.js';
import { shop } from '../api.js';
import { Failure } from '../states.js';
import { addressOf, choiceOf, type Selection, SHOP, toggle } from './address.js';
import { Tooltip } from './tooltip.js';

graphql(`
  fragment ShopFacetValue on FacetValue {
    value { slug label tooltip swatch }
    count
  }
`);

const FacetSearch = graphql(`
  query ShopFacetSearch($path: String!, $filter: String!, $search: String) {
    listingAt(path: $path) {
      facet(filter: $filter) {
        values(first: 50, search: $search) { ...ShopFacetValue }
      }
    }
  }
`);

const SHORT_LIST = 6;

export function ValueList({
  facet,
  selection,
}: {
  facet: ShopFacetFragment;
  selection: Selection;
}): ReactElement {
  const { slug: filter, name } = facet.filter;
  const [expanded, setExpanded] = useState(false);
  const [search, setSearch] = useState('');
  const searchable = expanded && facet.valueCount > facet.values.length;
  const variables = { path: addressOf(selection).slice(SHOP.length) || '/', filter, search };
  const found = useQuery({
    queryKey: ['facet', variables],
    queryFn: () => shop.request(FacetSearch, variables),
    placeholderData: keepPreviousData,
    enabled: searchable,
  });
  const chosen = choiceOf(selection, filter).values;
  const values = ((searchable && found.data?.listingAt?.facet?.values) || facet.values).filter(
    ({ value }, index) => expanded || index < SHORT_LIST || chosen.includes(value.slug),
  );
  return (
    <>
      {searchable && (
        <input
          type="search"
          aria-label={`Search ${name}`}
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Failure error={found.error} />
      {values.map(({ value, count }) => (
        <div key={value.slug} className="value-row">
          <label className="value">
            <input
              type="checkbox"
              checked={chosen.includes(value.slug)}
              onChange={() => toggle(selection, filter, value.slug)}
            />
            {value.swatch && <span className="swatch" style={{ backgroundColor: value.swatch }} />}
            {value.label} <span className="count">{formatNumber(count)}</span>
          </label>
          <Tooltip about={value.label} text={value.tooltip} />
        </div>
      ))}
      {facet.valueCount > SHORT_LIST && (
        <button
          type="button"
          className="link"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show fewer' : `Show all ${formatNumber(facet.valueCount)}`}
        </button>
      )}
    </>
  );
}
