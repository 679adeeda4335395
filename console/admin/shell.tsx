import { Fragment, type ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { backofficePages } from './pages/backoffice.js';
import { filteringPages } from './pages/filtering.js';
import type { ConsolePage } from './pages/page.js';
import { setAdminToken } from './session.js';
import { Empty, mayDiscard, Page } from './ui/index.js';

const pages: ConsolePage[] = [...filteringPages, ...backofficePages];

function Navigation(): ReactNode {
  const [location] = useLocation();
  const listed = pages.filter((page) => page.label);
  return (
    <nav aria-label="Console">
      {listed.map(({ path, label, group }, index) => (
        <Fragment key={path}>
          {group !== listed[index - 1]?.group && <p>{group}</p>}
          <Link href={path} aria-current={location.startsWith(path) ? 'page' : undefined}>
            {label}
          </Link>
        </Fragment>
      ))}
    </nav>
  );
}

export function Shell(): ReactNode {
  return (
    <div className="shell">
      <a className="skip-link button" href="#content">
        Skip to content
      </a>
      <header className="sidebar">
        <span className="brand">Storegraph</span>
        <Navigation />
        <button type="button" onClick={() => mayDiscard() && setAdminToken(null)}>
          Sign out
        </button>
      </header>
      <main id="content" tabIndex={-1}>
        <Switch>
          {pages.map(({ path, component: Component }) => (
            <Route key={path} path={path}>
              <Component />
            </Route>
          ))}
          <Route path="/">
            <Redirect to="/filters" replace />
          </Route>
          <Route>
            <Page title="Page not found">
              <Empty>The console has no page at this address.</Empty>
            </Page>
          </Route>
        </Switch>
      </main>
    </div>
  );
}
