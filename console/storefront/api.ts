import { QueryClient } from '@tanstack/react-query';
import { graphql } from '../generated/index.js';
import { type Client, createClient, RequestError } from '../shared/client.js';

const TOKEN_KEY = 'storegraph.guest';

const GuestSession = graphql(`
  mutation ShopGuestSession {
    guestSessionCreate { token userErrors { message } }
  }
`);

/** Browsing sends no token, so that everyone shares its cached answers. */
export const shop = createClient('/graphql', () => null);
const guest = createClient('/graphql', () => localStorage.getItem(TOKEN_KEY));

export const hasSession = (): boolean => localStorage.getItem(TOKEN_KEY) !== null;

/** Throws a mutation's refusal, so that it is shown like any other failure. */
export function accepted<Payload extends { userErrors: { message: string }[] }>(
  payload: Payload,
): Payload {
  if (payload.userErrors.length === 0) return payload;
  throw new Error(payload.userErrors.map(({ message }) => message).join(' '));
}

async function startSession(): Promise<void> {
  const { token } = accepted((await shop.request(GuestSession)).guestSessionCreate);
  if (token) localStorage.setItem(TOKEN_KEY, token);
}

// Shared, so that two first requests do not start a session each.
let starting: Promise<void> | undefined;

/** For what belongs to the shopper. The first request starts a guest session. */
export const shopper: Client = {
  subscribe: guest.subscribe,
  async request(document, variables) {
    if (hasSession()) {
      try {
        return await guest.request(document, variables);
      } catch (error) {
        if (!(error instanceof RequestError && error.status === 401)) throw error;
        localStorage.removeItem(TOKEN_KEY);
      }
    }
    starting ??= startSession().finally(() => {
      starting = undefined;
    });
    await starting;
    return guest.request(document, variables);
  },
};

export const queries = new QueryClient({ defaultOptions: { queries: { retry: false } } });
