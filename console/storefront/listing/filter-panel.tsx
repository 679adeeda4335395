import { Fragment, type ReactElement, useState } from 'react';
import type { ShopFacetFragment } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { choiceOf, choose, type Selection, select } from './address.js';
import { RangeSlider } from './range-slider.js';
import { Tooltip } from './tooltip.js';
import { ValueList } from './value-list.js';

graphql(`
  fragment ShopFacet on Facet {
    filter { slug name tooltip unit group { name } }
    valueCount
    values(first: 20) { ...ShopFacetValue }
    range { min max histogram(buckets: 24) { min max count } }
  }
`);

export interface PanelProps {
  facets: ShopFacetFragment[];
  selection: Selection;
  currency: string;
}

export function FilterPanel({ facets, selection, currency }: PanelProps): ReactElement {
  const [open, setOpen] = useState(false);
  const shown = facets.filter(({ values, range }) => values.length > 0 || range);
  return (
    <aside className="filters" aria-label="Filters">
      <button
        type="button"
        className="disclose"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Filters
      </button>
      <div className="panel">
        <label className="value">
          <input
            type="checkbox"
            checked={selection.inStock}
            onChange={({ target }) => select({ ...selection, inStock: target.checked })}
          />
          In stock only
        </label>
        {shown.map((facet, index) => {
          const { slug, name, tooltip, unit, group } = facet.filter;
          const startsGroup = group && group.name !== shown[index - 1]?.filter.group?.name;
          return (
            <Fragment key={slug}>
              {startsGroup && <h2>{group.name}</h2>}
              <fieldset aria-label={name}>
                <legend>
                  {name} <Tooltip about={name} text={tooltip} />
                </legend>
                {facet.range ? (
                  <RangeSlider
                    name={name}
                    unit={unit ?? (slug === 'price' ? currency : '')}
                    range={facet.range}
                    choice={choiceOf(selection, slug)}
                    onChoose={(choice) => choose(selection, choice)}
                  />
                ) : (
                  <ValueList facet={facet} selection={selection} />
                )}
              </fieldset>
            </Fragment>
          );
        })}
      </div>
    </aside>
  );
}
