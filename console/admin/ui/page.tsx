import { type ReactNode, useEffect } from 'react';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, description, actions, children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Storegraph console`;
  }, [title]);
  return (
    <div className="stack">
      <header className="heading">
        <div>
          <h1>{title}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Card({ title, description, actions, children }: Partial<Props>): ReactNode {
  return (
    <section className="card stack">
      {title && (
        <div className="heading">
          <div>
            <h2>{title}</h2>
            {description && <p className="muted">{description}</p>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
