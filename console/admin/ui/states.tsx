import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function Loading(): ReactNode {
  return (
    <p className="state loading" role="status">
      Loading…
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="state">{children}</p>;
}

export function ErrorNotice({ error }: { error: Error | null | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p className="notice bad" role="alert">
      {error.message}
    </p>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** A failed refresh keeps what was loaded, so that a form in progress survives it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      {query.error && (
        <div className="notice bad heading" role="alert">
          <span>{query.error.message}</span>
          <button type="button" onClick={() => query.refetch()}>
            Try again
          </button>
        </div>
      )}
      {query.data !== undefined ? children(query.data) : !query.error && <Loading />}
    </>
  );
}
