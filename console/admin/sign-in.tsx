import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { graphql } from '../generated/index.js';
import { createClient } from '../shared/client.js';
import { ADMIN_ENDPOINT } from './api.js';
import { setAdminToken } from './session.js';
import { ErrorNotice, Field } from './ui/index.js';

const TokenCheck = graphql(`query ConsoleTokenCheck { currency }`);

/** Trades the code in a printed link for a token, after taking it out of the address. */
export async function redeemSignInLink(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (!code) return;
  history.replaceState(null, '', location.pathname + location.search);
  const response = await fetch('/admin/console-session', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ code }),
  });
  if (!response.ok) throw new Error('This link was already used or has expired.');
  const { token } = (await response.json()) as { token: string };
  setAdminToken(token);
}

export function SignIn({ linkError }: { linkError?: Error }): ReactNode {
  const [text, setText] = useState('');
  const signIn = useMutation({
    async mutationFn(token: string) {
      await createClient(ADMIN_ENDPOINT, () => token).request(TokenCheck, {});
      setAdminToken(token);
    },
  });
  return (
    <main className="sign-in stack">
      <span className="brand">Storegraph</span>
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          signIn.mutate(text.trim());
        }}
      >
        <h1>Sign in to the console</h1>
        <Field
          label="Admin or staff token"
          hint={
            <>
              An administrator makes one with <code>storegraph token</code>.
            </>
          }
        >
          <input
            type="password"
            autoComplete="off"
            required
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <ErrorNotice error={signIn.error ?? linkError} />
        <button type="submit" className="primary" disabled={signIn.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
