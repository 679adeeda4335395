import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { graphql } from '../../../generated/index.js';
import { api } from '../../api.js';
import { Badge } from '../../ui/index.js';

const StatusChanges = graphql(`
  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }
`);

const RELOAD_DELAY_MS = 150;

/** Reloads a query when a filter changes. An import changes many at once, so reloads are pooled. */
export function useLiveStatus(query: { toString(): string }, slug?: string): void {
  const queries = useQueryClient();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = api.subscribe(StatusChanges, { slug }, () => {
      timer ??= setTimeout(() => {
        timer = undefined;
        void queries.invalidateQueries({ queryKey: [query.toString()] });
      }, RELOAD_DELAY_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [queries, query, slug]);
}

export function StatusBadge({ status }: { status: string }): ReactNode {
  if (status === 'PROCESSED') return <Badge tone="good">Processed</Badge>;
  return status === 'FAILED' ? (
    <Badge tone="bad">Failed</Badge>
  ) : (
    <Badge tone="warn">Processing</Badge>
  );
}
