import type { ComponentProps, ReactNode } from 'react';
import { ConfirmButton } from './inputs.js';
import { mayDiscard } from './unsaved.js';

// A list has one form above it. These buttons choose what it edits.

export function NewButton({
  onOpen,
  children,
}: {
  onOpen(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <button type="button" className="primary" onClick={() => mayDiscard() && onOpen()}>
      {children}
    </button>
  );
}

type Props = { onEdit(): void } & ComponentProps<typeof ConfirmButton>;

export function RowActions({ onEdit, ...removal }: Props): ReactNode {
  return (
    <div className="row end">
      <button type="button" onClick={() => mayDiscard() && onEdit()}>
        Edit
      </button>
      <ConfirmButton {...removal} />
    </div>
  );
}
