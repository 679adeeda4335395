import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Badge, Empty, Field } from '../../ui/index.js';
import type { Branch, Marks } from './outline.js';

const MOST_FOUND = 100;

interface Shared {
  marks: Marks;
  selected: string;
}

type BranchProps = Shared & { branch: Branch };

function SectionLink({
  branch,
  marks,
  selected,
  showPath,
}: BranchProps & { showPath?: boolean }): ReactNode {
  const mark = branch.path && marks.get(branch.path);
  return (
    <Link
      href={`/sections?section=${encodeURIComponent(branch.path)}`}
      aria-current={branch.path === selected}
    >
      <span>
        {branch.name} {showPath && <small className="muted">{branch.path}</small>}
      </span>
      {mark === 'own' && <Badge tone="info">Overrides</Badge>}
      {mark === 'proposed' && <Badge>Adds</Badge>}
    </Link>
  );
}

/** A closed branch renders nothing below it, so the size of the tree does not matter. */
function TreeItem({ branch, ...shared }: BranchProps): ReactNode {
  const [open, setOpen] = useState(!branch.path || shared.selected.startsWith(`${branch.path}/`));
  return (
    <li>
      <div className="choice">
        <span className="toggle">
          {branch.children.length > 0 && (
            <button
              type="button"
              className="quiet"
              aria-expanded={open}
              aria-label={`Sections in ${branch.name}`}
              onClick={() => setOpen(!open)}
            />
          )}
        </span>
        <SectionLink branch={branch} {...shared} />
      </div>
      {open && (
        <ul className="plain">
          {branch.children.map((child) => (
            <TreeItem key={child.path} branch={child} {...shared} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function SectionTree({
  outline,
  ...shared
}: Shared & { outline: Map<string, Branch> }): ReactNode {
  const [text, setText] = useState('');
  const wanted = text.trim().toLowerCase();
  const found = wanted
    ? [...outline.values()].filter(({ name }) => name.toLowerCase().includes(wanted))
    : null;
  return (
    <>
      <Field label="Find a section">
        <input type="search" value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
      <ul className="plain tree">
        {found?.slice(0, MOST_FOUND).map((branch) => (
          <li key={branch.path} className="choice">
            <SectionLink branch={branch} showPath {...shared} />
          </li>
        )) ?? <TreeItem branch={outline.get('') as Branch} {...shared} />}
      </ul>
      {found?.length === 0 && <Empty>No section has that name.</Empty>}
      {found && found.length > MOST_FOUND && (
        <p className="muted">
          These are the first {MOST_FOUND} of {found.length}.
        </p>
      )}
    </>
  );
}
