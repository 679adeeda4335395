import type { ReactNode } from 'react';
import { Badge, type Tone } from './badge.js';

/** `AWAITING_SHIPMENT` becomes "Awaiting shipment". */
export function inWords(constant: string): string {
  return constant.charAt(0).toUpperCase() + constant.slice(1).toLowerCase().replaceAll('_', ' ');
}

interface StatusProps<Value extends string> {
  value: Value;
  tones: Record<Value, Tone>;
}

export function Status<Value extends string>({ value, tones }: StatusProps<Value>): ReactNode {
  return <Badge tone={tones[value]}>{inWords(value)}</Badge>;
}

interface Props {
  /** By label. Those with no value are left out. */
  values: Record<string, ReactNode>;
  layout?: 'tiles' | 'lines';
}

export function Figures({ values, layout = 'tiles' }: Props): ReactNode {
  return (
    <dl className={`figure-${layout}`}>
      {Object.entries(values)
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? value.toLocaleString() : value}</dd>
          </div>
        ))}
    </dl>
  );
}
