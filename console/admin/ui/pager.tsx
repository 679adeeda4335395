import { type ReactNode, useState } from 'react';

export interface Cursors {
  after: string | null;
  forward(cursor: string): void;
  back(): void;
}

/** Starts again from the first page whenever `scope`, such as the search text, changes. */
export function usePager(scope = ''): Cursors {
  const [state, setState] = useState({ scope, trail: [] as string[] });
  const trail = state.scope === scope ? state.trail : [];
  return {
    after: trail.at(-1) ?? null,
    forward: (cursor) => setState({ scope, trail: [...trail, cursor] }),
    back: () => setState({ scope, trail: trail.slice(0, -1) }),
  };
}

interface Props {
  pager: Cursors;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export function Pager({ pager, pageInfo }: Props): ReactNode {
  const next = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  if (!next && !pager.after) return null;
  return (
    <div className="row end">
      <button type="button" disabled={!pager.after} onClick={pager.back}>
        Previous
      </button>
      <button type="button" disabled={!next} onClick={() => next && pager.forward(next)}>
        Next
      </button>
    </div>
  );
}
