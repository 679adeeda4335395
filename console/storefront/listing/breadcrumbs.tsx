import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { SHOP, sectionAddress } from './address.js';

export function Breadcrumbs({
  sections,
}: {
  sections: { name: string; path: string }[];
}): ReactElement {
  return (
    <nav className="breadcrumbs" aria-label="Breadcrumbs">
      <Link href={SHOP}>Shop</Link>
      {sections.map(({ name, path }) => (
        <Link key={path} href={sectionAddress(path)}>
          {name}
        </Link>
      ))}
    </nav>
  );
}
