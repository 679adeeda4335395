import { guardNavigation } from './ui/unsaved.js';
import './styles/base.css';
import './styles/kit.css';
import './styles/shell.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { useSignedIn } from './session.js';
import { Shell } from './shell.js';
import { redeemSignInLink, SignIn } from './sign-in.js';

const queries = new QueryClient({ defaultOptions: { queries: { retry: false } } });

function Console({ linkError }: { linkError?: Error }): ReactNode {
  const signedIn = useSignedIn();
  useEffect(() => {
    if (!signedIn) queries.clear();
  }, [signedIn]);
  return signedIn ? <Shell /> : <SignIn linkError={linkError} />;
}

function render(linkError?: Error): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <QueryClientProvider client={queries}>
      <Router base="/console" aroundNav={guardNavigation()}>
        <Console linkError={linkError} />
      </Router>
    </QueryClientProvider>,
  );
}

redeemSignInLink().then(() => render(), render);
