import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { ErrorNotice } from './states.js';
import { mayDiscard, Unsaved } from './unsaved.js';

/** A form's values by control name. An empty control gives null. */
export interface Entries {
  text(name: string): string | null;
  number(name: string): number | null;
  instant(name: string): string | null;
  checked(name: string): boolean;
  all(name: string): string[];
}

function entriesOf(data: FormData): Entries {
  const text = (name: string) => String(data.get(name) ?? '').trim() || null;
  const read = <Value,>(name: string, parse: (text: string) => Value) => {
    const value = text(name);
    return value === null ? null : parse(value);
  };
  return {
    text,
    number: (name) => read(name, Number),
    instant: (name) => read(name, (value) => new Date(value).toISOString()),
    checked: (name) => data.has(name),
    all: (name) => data.getAll(name).map(String),
  };
}

/** An instant as a `datetime-local` input wants it. */
export function localTime(instant: string | number | null | undefined): string {
  if (!instant) return '';
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface Props<Result, Variables> {
  action: UseMutationResult<Result, Error, Variables>;
  variables(entries: Entries): NoInfer<Variables>;
  submit: string;
  /** Shown after success, for a form that stays open. */
  done?: string;
  /** Empties the inputs after success, where sending it twice would count twice. */
  resets?: boolean;
  /** For a change that was made with no input, such as removing a row. */
  changed?: boolean;
  onCancel?(): void;
  children: ReactNode;
}

export function ActionForm<Result, Variables>(props: Props<Result, Variables>): ReactNode {
  const { action, variables, submit, done, resets, changed, onCancel, children } = props;
  // A count, so that what is typed while a save runs still shows as unsaved.
  const [edits, setEdits] = useState(0);
  const outcome = edits > 0 || changed ? <Unsaved /> : action.isSuccess && done;
  return (
    <form
      className="stack"
      onChange={() => {
        setEdits((count) => count + 1);
        if (action.isSuccess) action.reset();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (action.isPending) return;
        const form = event.currentTarget;
        action.mutate(variables(entriesOf(new FormData(form))), {
          onSuccess() {
            setEdits((count) => count - edits);
            if (resets) for (const input of form.querySelectorAll('input')) input.value = '';
          },
        });
      }}
    >
      {children}
      <ErrorNotice error={action.error} />
      <div className="row">
        <button type="submit" className="primary">
          {submit}
        </button>
        {onCancel && (
          <button
            type="button"
            onClick={({ currentTarget }) => mayDiscard(currentTarget.form) && onCancel()}
          >
            Close
          </button>
        )}
        <span role="status" className="muted">
          {action.isPending ? 'Working…' : outcome}
        </span>
      </div>
    </form>
  );
}
