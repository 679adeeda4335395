import { UsageError } from '#platform/errors';
import type { ShopConnection } from '../connect.js';

export type Body = string | FormData | AsyncIterable<Uint8Array>;

interface Refusal {
  errors: { message: string; extensions?: { code: string } }[];
}

/** The body of an admin request as it arrives. A refusal or a lost connection is a UsageError. */
export async function* requestBody(
  { url, token }: ShopConnection,
  path: string,
  { body, accept = '*/*' }: { body?: Body; accept?: string } = {},
): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url + path, {
      method: body === undefined ? 'GET' : 'POST',
      headers: { authorization: `Bearer ${token}`, accept },
      body,
      duplex: 'half',
      // To be able to follow a redirect, fetch would keep the whole upload in memory.
      redirect: 'error',
    });
    if (!response.ok) throw new Refused((await response.json()) as Refusal);
    yield* response.body ?? [];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new UsageError('The connection to the server was lost. Run the command again.', {
      cause: error,
    });
  }
}

export class Refused extends UsageError {
  readonly code: string | undefined;

  constructor({ errors }: Refusal) {
    super(printable(errors.map(({ message }) => message).join('\n')));
    this.code = errors[0]?.extensions?.code;
  }
}

/** Text from a file must not move the cursor or set the title of a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
}
