import { UsageError } from '#platform/errors';
import type { ShopConnection } from '../connect.js';

/** The body of an admin request as it arrives. A refusal or a lost connection is a UsageError. */
export async function* requestBody(
  { url, token }: ShopConnection,
  path: string,
  { body, accept = '*/*' }: { body?: FormData | AsyncIterable<Uint8Array>; accept?: string } = {},
): AsyncGenerator<Uint8Array> {
  try {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, accept },
      body,
      duplex: 'half',
      // To be able to follow a redirect, fetch would keep the whole upload in memory.
      redirect: 'error',
    });
    if (!response.ok) throw refusal((await response.json()) as { errors: Error[] });
    yield* response.body ?? [];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new UsageError('The connection to the server was lost. Run the command again.', {
      cause: error,
    });
  }
}

export function refusal({ errors }: { errors: { message: string }[] }): UsageError {
  return new UsageError(printable(errors.map(({ message }) => message).join('\n')));
}

/** Text from a file must not move the cursor or set the title of a terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\uFFFD');
}
