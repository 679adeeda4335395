import { type ReactNode, useState } from 'react';
import { Card, OrderButtons } from '../../ui/index.js';
import { newValue, type RuleValue } from '../filters/draft.js';
import { LooksFields } from '../filters/looks.js';
import { RuleWorkbench } from './rule-workbench.js';
import { Uncovered } from './uncovered.js';

interface Props {
  /** The slug of the saved filter. */
  filter?: string;
  values: RuleValue[];
  firstOpen: string | null;
  onChange(values: RuleValue[]): void;
}

export function RuleValues({ filter, values, firstOpen, onChange }: Props): ReactNode {
  const [place, setPlace] = useState(
    Math.max(
      0,
      values.findIndex(({ slug }) => slug === firstOpen),
    ),
  );
  const index = Math.min(place, values.length - 1);
  const open = values[index] as RuleValue;
  const edit = (changes: Partial<RuleValue>): void =>
    onChange(values.with(index, { ...open, ...changes }));
  const arrange = (next: RuleValue[], shown = open): void => {
    onChange(next);
    setPlace(next.indexOf(shown));
  };
  const add = (value: RuleValue): void => arrange([...values, value], value);
  const rules = values.map(({ rule }) => rule).filter((rule) => rule.trim());
  return (
    <div className="split">
      <Card
        title="Values"
        actions={
          <button type="button" onClick={() => add(newValue())}>
            Add value
          </button>
        }
      >
        <ul className="plain">
          {values.map((value, at) => (
            <li key={value.key} className="choice">
              <button type="button" aria-current={value === open} onClick={() => setPlace(at)}>
                {value.swatch && <span className="swatch" style={{ background: value.swatch }} />}
                {value.label || 'Untitled'}
              </button>
              <OrderButtons name={value.label} items={values} index={at} onChange={arrange} />
            </li>
          ))}
        </ul>
        {rules.length > 0 && <Uncovered rules={rules} />}
      </Card>
      <Card
        title={open.label || 'New value'}
        actions={
          <button
            type="button"
            className="danger"
            disabled={values.length === 1}
            onClick={() => onChange(values.toSpliced(index, 1))}
          >
            Remove value
          </button>
        }
      >
        <LooksFields looks={open} onChange={edit} />
        <RuleWorkbench
          key={open.key}
          rule={open.rule}
          saved={filter && open.slug ? { filter, value: open.slug } : undefined}
          onChange={(rule) => edit({ rule })}
        />
      </Card>
    </div>
  );
}
