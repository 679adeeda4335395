import type { ReactNode } from 'react';

interface Props {
  label: string;
  hint?: ReactNode;
  /** One input, select or textarea. */
  children: ReactNode;
}

export function Field({ label, hint, children }: Props): ReactNode {
  return (
    <div className="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span>{label}</span>
        {children}
      </label>
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}
