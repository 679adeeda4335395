import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { graphql } from '../generated/index.js';
import { shop } from './api.js';
import { useCart } from './checkout/cart.js';
import { sectionAddress } from './listing/address.js';
import { SearchBox } from './search-box.js';

const Sections = graphql(`
  query ShopSections {
    sections { name path }
  }
`);

export function Header(): ReactElement {
  const { data } = useQuery({ queryKey: ['sections'], queryFn: () => shop.request(Sections) });
  const quantity = useCart().data?.quantity ?? 0;
  return (
    <header className="top">
      <a className="skip" href="#content">
        Skip to content
      </a>
      <Link className="logo" href="/">
        Storegraph <em>shop</em>
      </Link>
      <SearchBox />
      <nav className="account" aria-label="Your account">
        <Link href="/favourites">Favourites</Link>
        <Link href="/orders">Orders</Link>
        <Link href="/cart">
          Cart <span className="pill">{quantity}</span>
        </Link>
      </nav>
      <nav className="departments" aria-label="Departments">
        <Link href="/shop">All products</Link>
        {data?.sections.map(({ name, path }) => (
          <Link key={path} href={sectionAddress(path)}>
            {name}
          </Link>
        ))}
        <Link href="/suppliers">Supplier search</Link>
      </nav>
    </header>
  );
}
