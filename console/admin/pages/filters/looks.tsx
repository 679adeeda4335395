import type { ReactNode } from 'react';
import { Field } from '../../ui/index.js';
import type { Looks } from './draft.js';

interface Props {
  looks: Looks;
  placeholder?: string;
  onChange(changes: Partial<Looks>): void;
}

/** A colour input reads only the six-digit form. */
function sixDigits(swatch: string): string {
  return swatch.length === 4 ? swatch.replace(/\w/g, '$&$&') : swatch || '#ffffff';
}

export function LooksFields({ looks, placeholder, onChange }: Props): ReactNode {
  return (
    <div className="looks">
      <Field label="Label">
        <input
          value={looks.label}
          placeholder={placeholder}
          onChange={(event) => onChange({ label: event.target.value })}
        />
      </Field>
      <Field label="Tooltip">
        <input
          value={looks.tooltip}
          onChange={(event) => onChange({ tooltip: event.target.value })}
        />
      </Field>
      <div className="row">
        <Field label="Swatch">
          <input
            type="color"
            value={sixDigits(looks.swatch)}
            onChange={(event) => onChange({ swatch: event.target.value })}
          />
        </Field>
        <button
          type="button"
          aria-label="Clear swatch"
          disabled={!looks.swatch}
          onClick={() => onChange({ swatch: '' })}
        >
          Clear
        </button>
      </div>
    </div>
  );
}
