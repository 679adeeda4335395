import type { ReactNode } from 'react';
import { formatDateTime, formatNumber } from '../../shared/format.js';

export interface Series<Point> {
  name: string;
  colour: 'blue' | 'green' | 'violet' | 'amber' | 'red';
  value(point: Point): number;
}

interface Props<Point> {
  title: string;
  points: readonly Point[];
  series: Series<Point>[];
  /** The legend sums counts; for a level, such as stock, it gives the latest. */
  level?: boolean;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Stacked bars over time. The legend holds the figures as text. */
export function Chart<Point extends { at: string }>(props: Props<Point>): ReactNode {
  const { title, points, series, level } = props;
  const stacks = points.map((point) => ({
    at: point.at,
    values: series.map(({ value }) => Math.max(0, value(point))),
  }));
  const peak = Math.max(0, ...stacks.map(({ values }) => sum(values)));
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(peak / 2)));
  const top = Math.max(1, Math.ceil(peak / step)) * step;
  return (
    <figure className="chart">
      <figcaption className="heading">
        <h3>{title}</h3>
        <ul className="plain row">
          {series.map(({ name, colour, value }) => (
            <li key={name} className={colour}>
              {name} <b>{formatNumber(sum(points.slice(level ? -1 : 0).map(value)))}</b>
            </li>
          ))}
        </ul>
      </figcaption>
      <div className="chart-scale" aria-hidden="true">
        <span>{formatNumber(top)}</span>
        <span>{formatNumber(top / 2)}</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={`${title}, peaking at ${formatNumber(peak)}`}
        viewBox={`0 0 ${Math.max(points.length, 1)} 1`}
        preserveAspectRatio="none"
      >
        <path d={`M0 0H${points.length}M0 0.5H${points.length}M0 1H${points.length}`} />
        {stacks.flatMap(({ at, values }, x) =>
          series.map(({ name, colour }, layer) => {
            const value = values[layer];
            if (!value) return null;
            const y = 1 - sum(values.slice(0, layer + 1)) / top;
            const box = { x: x + 0.1, y, width: 0.8, height: value / top };
            return (
              <rect key={at + name} className={colour} {...box}>
                <title>{`${formatDateTime(at)} · ${name}: ${formatNumber(value)}`}</title>
              </rect>
            );
          }),
        )}
      </svg>
      <div className="chart-times">
        <span>{points[0] && formatDateTime(points[0].at)}</span>
        <span>Now</span>
      </div>
    </figure>
  );
}

const PERIODS = { 30: 'Last 30 minutes', 180: 'Last 3 hours', 1440: 'Last 24 hours' };

interface PeriodProps {
  minutes: number;
  onChange(minutes: number): void;
}

export function PeriodSelect({ minutes, onChange }: PeriodProps): ReactNode {
  return (
    <select aria-label="Period" value={minutes} onChange={(e) => onChange(Number(e.target.value))}>
      {Object.entries(PERIODS).map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}
