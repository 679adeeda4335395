import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'good' | 'warn' | 'bad' | 'info';

interface Props {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', children }: Props): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}
