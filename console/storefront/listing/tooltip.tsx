import { type ReactNode, useId } from 'react';

export function Tooltip({ about, text }: { about: string; text: string | null }): ReactNode {
  const id = useId();
  return (
    text && (
      <span className="tooltip">
        <button type="button" aria-label={`About ${about}`} aria-describedby={id}>
          ?
        </button>
        <span role="tooltip" id={id}>
          {text}
        </span>
      </span>
    )
  );
}
