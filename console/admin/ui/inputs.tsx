import type { InputHTMLAttributes, ReactNode } from 'react';
import { Field } from './field.js';

interface Props extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
  initial?: string | number | null;
}

export function Input({ label, hint, initial, ...input }: Props): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input defaultValue={initial ?? undefined} {...input} />
    </Field>
  );
}

export function AmountInput(props: Props): ReactNode {
  return <Input type="number" min={0} step="any" {...props} />;
}

export function Checkbox({ label, ...input }: Props): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}

interface ConfirmProps {
  question: string;
  disabled?: boolean;
  onConfirm(): void;
  children: ReactNode;
}

/** For what cannot be undone. */
export function ConfirmButton({ question, onConfirm, ...button }: ConfirmProps): ReactNode {
  return (
    <button
      type="button"
      className="danger"
      onClick={() => window.confirm(question) && onConfirm()}
      {...button}
    />
  );
}
