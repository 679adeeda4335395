import { formatNumber } from '../../../shared/format.js';

export function slugOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
}

export function productCount(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? 'product' : 'products'}`;
}

export function filterAddress(slug: string, value?: string): string {
  const query = value ? `?value=${encodeURIComponent(value)}` : '';
  return `/filters/edit/${encodeURIComponent(slug)}${query}`;
}
