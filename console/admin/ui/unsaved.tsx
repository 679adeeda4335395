import type { ReactNode } from 'react';
import type { AroundNavHandler } from 'wouter';

const MARK = '[data-unsaved]';

/** While this shows, whatever would drop the edits around it asks first. */
export function Unsaved(): ReactNode {
  return (
    <span data-unsaved className="muted">
      Unsaved changes
    </span>
  );
}

export function mayDiscard(within: ParentNode | null = document): boolean {
  return !within?.querySelector(MARK) || confirm('Discard your unsaved changes?');
}

/** Guards reloading and Back, and returns the router's guard for links. Call before rendering. */
export function guardNavigation(): AroundNavHandler {
  const address = () => location.pathname + location.search;
  let shown = address();
  addEventListener('beforeunload', (event) => {
    if (document.querySelector(MARK)) event.preventDefault();
  });
  addEventListener('popstate', (event) => {
    if (address() === shown || mayDiscard()) {
      shown = address();
      return;
    }
    // Back cannot be cancelled, so it is hidden from the router and then undone.
    event.stopImmediatePropagation();
    history.pushState(null, '', shown);
  });
  return (navigate, to, options) => {
    // A page replaces its own address as a search is typed, or once it has saved or deleted.
    if (options?.replace || to === shown || mayDiscard()) navigate(to, options);
    shown = address();
  };
}
