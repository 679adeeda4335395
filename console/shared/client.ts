import { createClient as createSocketClient } from 'graphql-ws/client';
import type { TypedDocumentString } from '../generated/graphql.js';

type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

interface Answer<Result> {
  data?: Result | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export class RequestError extends Error {
  readonly status: number;
  readonly code: string | undefined;

  constructor(message: string, status: number, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export interface Client {
  /** Rejects with a `RequestError` when the answer has a top-level error. */
  request<Result, Variables>(
    document: Operation<Result, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<Result>;
  /** Reconnects by itself, and returns the function that unsubscribes. */
  subscribe<Result, Variables>(
    document: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
    onData: (data: Result) => void,
  ): () => void;
}

const LONGEST_RECONNECT_MS = 10_000;

export function createClient(endpoint: string, getToken: () => string | null | undefined): Client {
  function credentials(): Record<string, string> {
    const token = getToken();
    return token ? { authorization: `Bearer ${token}` } : {};
  }

  const socket = createSocketClient({
    url: new URL(endpoint, location.href).href.replace(/^http/, 'ws'),
    connectionParams: credentials,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    retryWait: (retries) =>
      new Promise((resume) =>
        setTimeout(resume, Math.min(500 * 2 ** retries, LONGEST_RECONNECT_MS)),
      ),
  });

  return {
    async request<Result, Variables>(
      document: Operation<Result, Variables>,
      variables?: Variables,
    ) {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...credentials() },
        body: JSON.stringify({ query: document.toString(), variables }),
      }).catch(() => {
        throw new RequestError('The server cannot be reached.', 0);
      });
      const { data, errors }: Answer<Result> = await response.json().catch(() => ({}));
      if (data && !errors) return data;
      const message = errors?.[0]?.message ?? `The server answered ${response.status}.`;
      throw new RequestError(message, response.status, errors?.[0]?.extensions?.code);
    },

    subscribe<Result, Variables>(
      document: Operation<Result, Variables>,
      variables: Variables,
      onData: (data: Result) => void,
    ) {
      return socket.subscribe<Result>(
        { query: document.toString(), variables: variables as Record<string, unknown> },
        {
          next: ({ data }) => data && onData(data),
          error: (error) => console.warn('Live updates stopped.', error),
          complete() {},
        },
      );
    },
  };
}
