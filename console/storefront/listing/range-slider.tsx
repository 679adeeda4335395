import { type ReactElement, useState } from 'react';
import type { ShopFacetFragment } from '../../generated/graphql.js';
import { formatNumber } from '../../shared/format.js';
import type { Choice } from './address.js';

interface SliderProps {
  name: string;
  unit: string;
  range: NonNullable<ShopFacetFragment['range']>;
  choice: Choice;
  onChoose(choice: Choice): void;
}

export function RangeSlider({ name, unit, range, choice, onChoose }: SliderProps): ReactElement {
  const min = Math.floor(Number(range.min));
  const max = Math.ceil(Number(range.max));
  const [dragged, setDragged] = useState<[number, number] | null>(null);
  const [low, high] = dragged ?? [Number(choice.min ?? min), Number(choice.max ?? max)];
  const tallest = Math.max(1, ...range.histogram.map(({ count }) => count));

  // Only on release, so that one drag is one step of the browser's history.
  function commit(): void {
    if (!dragged) return;
    onChoose({
      ...choice,
      min: low > min ? String(low) : null,
      max: high < max ? String(high) : null,
    });
    setDragged(null);
  }

  const thumb = { type: 'range', min, max, onPointerUp: commit, onKeyUp: commit, onBlur: commit };
  return (
    <>
      <div className="histogram" aria-hidden="true">
        {range.histogram.map((bucket) => (
          <span
            key={bucket.min}
            className={
              Number(bucket.max) >= low && Number(bucket.min) <= high ? 'within' : undefined
            }
            style={{ height: `${Math.sqrt(bucket.count / tallest) * 100}%` }}
          />
        ))}
      </div>
      <div className="slider">
        <input
          {...thumb}
          aria-label={`${name} from`}
          value={low}
          style={{ zIndex: low > (min + max) / 2 ? 1 : 0 }}
          onChange={({ target }) => setDragged([Math.min(target.valueAsNumber, high), high])}
        />
        <input
          {...thumb}
          aria-label={`${name} up to`}
          value={high}
          onChange={({ target }) => setDragged([low, Math.max(target.valueAsNumber, low)])}
        />
      </div>
      <div className="spread count">
        <span>
          {formatNumber(low)} {unit}
        </span>
        <span>
          {formatNumber(high)} {unit}
        </span>
      </div>
    </>
  );
}
