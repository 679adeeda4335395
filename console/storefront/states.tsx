import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

export function Failure({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <p className="failure" role="alert">
        {error.message}
      </p>
    )
  );
}

export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error)
    return (
      <p className="empty loading" role="status">
        Loading…
      </p>
    );
  return (
    <div className="empty">
      <Failure error={query.error} />
      <button type="button" onClick={() => query.refetch()}>
        Try again
      </button>
    </div>
  );
}

export function Heading({ children }: { children: string }): ReactElement {
  return (
    <>
      <title>{`${children} · Storegraph shop`}</title>
      <h1>{children}</h1>
    </>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="empty">
      <p>{children}</p>
      <Link className="button" href="/shop">
        Browse all products
      </Link>
    </div>
  );
}

export function NotFound(): ReactElement {
  return (
    <>
      <Heading>Not found</Heading>
      <Empty>There is nothing at this address.</Empty>
    </>
  );
}

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  error: Error | null;
  fetchNextPage(): unknown;
}

export function ShowMore({ query }: { query: Pages }): ReactNode {
  return (
    query.hasNextPage && (
      <div className="more">
        <Failure error={query.error} />
        <button
          type="button"
          disabled={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          Show more
        </button>
      </div>
    )
  );
}

export function nextCursor(
  page: { hasNextPage: boolean; endCursor: string | null } | undefined,
): string | null {
  return page?.hasNextPage ? page.endCursor : null;
}
