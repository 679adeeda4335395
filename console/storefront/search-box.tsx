import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { graphql } from '../generated/index.js';
import { shop } from './api.js';
import { searchAddress, sectionAddress } from './listing/address.js';
import { Picture, productAddress } from './product-card.js';

const Suggestions = graphql(`
  query ShopSuggestions($text: String!) {
    suggestions(text: $text, first: 4) {
      phrases
      sections { path breadcrumbs { name } }
      hits { product { slug name images } }
    }
  }
`);

interface Option {
  label: string;
  address: string;
  note?: string;
  image?: string;
}

async function suggest(text: string): Promise<Option[]> {
  const { phrases, sections, hits } = (await shop.request(Suggestions, { text })).suggestions;
  return [
    ...phrases.map((label) => ({ label, address: searchAddress(label) })),
    ...sections.map(({ path, breadcrumbs }) => ({
      label: breadcrumbs.map(({ name }) => name).join(' › '),
      address: sectionAddress(path),
      note: 'Section',
    })),
    ...hits.map(({ product }) => ({
      label: product.name,
      address: productAddress(product.slug),
      image: product.images[0],
    })),
  ];
}

export function SearchBox(): ReactElement {
  const [text, setText] = useState('');
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const enabled = open && text.trim() !== '';
  const { data } = useQuery({
    queryKey: ['suggestions', text],
    queryFn: () => suggest(text),
    placeholderData: keepPreviousData,
    enabled,
  });
  const options = (enabled && data) || [];

  function go(address: string): void {
    setOpen(false);
    navigate(address);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') go(options[active]?.address ?? searchAddress(text.trim()));
    else if (event.key === 'Escape') setOpen(false);
    else if (event.key === 'ArrowDown') setActive(Math.min(active + 1, options.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, -1));
    else return;
    event.preventDefault();
  }

  return (
    <search>
      <input
        type="search"
        role="combobox"
        aria-label="Search products"
        placeholder="Search products"
        maxLength={500}
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded={options.length > 0}
        aria-activedescendant={options[active] && `suggestion-${active}`}
        value={text}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
        onChange={({ target }) => {
          setText(target.value);
          setOpen(true);
          setActive(-1);
        }}
      />
      <div id="suggestions" role="listbox" aria-label="Suggestions" hidden={options.length === 0}>
        {options.map(({ label, address, note, image }, index) => (
          <div
            key={address}
            id={`suggestion-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={() => go(address)}
          >
            {image && <Picture url={image} />}
            {label} <small className="muted">{note}</small>
          </div>
        ))}
      </div>
    </search>
  );
}
