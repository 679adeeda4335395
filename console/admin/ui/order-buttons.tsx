import type { ReactNode } from 'react';

interface Props<Item> {
  name: string;
  items: readonly Item[];
  index: number;
  onChange(items: Item[]): void;
}

export function OrderButtons<Item>({ name, items, index, onChange }: Props<Item>): ReactNode {
  const moveTo = (place: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced(place, 0, items[index] as Item));
  return (
    <span className="order-buttons">
      <button
        type="button"
        className="quiet"
        aria-label={`Move ${name} up`}
        disabled={index === 0}
        onClick={() => moveTo(index - 1)}
      >
        ↑
      </button>
      <button
        type="button"
        className="quiet"
        aria-label={`Move ${name} down`}
        disabled={index === items.length - 1}
        onClick={() => moveTo(index + 1)}
      >
        ↓
      </button>
    </span>
  );
}
