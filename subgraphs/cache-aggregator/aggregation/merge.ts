import type { Money } from '#schema/money';
import type { Episode, SourceItem } from '../sources/mapping.js';
import { combine, type Enrichment } from './enrichment.js';
import {
  barcodeKey,
  disagree,
  itemId,
  type Keys,
  keysOf,
  nameKey,
  type Subject,
} from './identity.js';

/** Reciprocal rank fusion: the usual constant, with which agreement outweighs position. */
const RANK_DAMPING = 60;

export interface Offer {
  source: string;
  url?: string;
  price?: Money;
  episodes: Episode[];
}

export interface Item extends Subject {
  id: string;
  title: string;
  image?: string;
  offers: Offer[];
  /** What the sources that list it say, for whatever no enricher knows. */
  described: Enrichment | null;
}

export interface SourceList {
  source: string;
  items: readonly SourceItem[];
}

interface Member {
  source: string;
  item: SourceItem;
  rank: number;
  keys: Keys;
}

interface Group {
  /** The best identified first. */
  members: [Member, ...Member[]];
  /** All that its members say between them. */
  keys: Keys;
}

const specificity = ({ item }: Member) =>
  (item.barcode ? 4 : 0) + (item.brand ? 1 : 0) + (item.year ? 1 : 0);

/** The best identified go first, so a vague record joins a group but never bridges two. */
function group(lists: readonly SourceList[]): Group[] {
  const members = lists
    .flatMap(({ source, items }) =>
      items.map((item, rank) => ({ source, item, rank, keys: keysOf(item) })),
    )
    .sort((one, other) => specificity(other) - specificity(one));
  const groups: Group[] = [];
  const byBarcode = new Map<string, Group>();
  const byTitle = new Map<string, Group[]>();
  for (const member of members) {
    const { keys } = member;
    const barcode = barcodeKey(member.item);
    const namesakes = byTitle.get(keys.title) ?? [];
    let found = barcode ? byBarcode.get(barcode) : namesakes.find((it) => !disagree(it.keys, keys));
    if (found) {
      found.members.push(member);
      found.keys.brand ||= keys.brand;
      found.keys.year ||= keys.year;
    } else {
      found = { members: [member], keys: { ...keys } };
      groups.push(found);
      if (barcode) byBarcode.set(barcode, found);
    }
    if (!namesakes.includes(found)) namesakes.push(found);
    byTitle.set(keys.title, namesakes);
  }
  return groups;
}

function byPrice({ price: one }: Offer, { price: other }: Offer): number {
  if (!one || !other) return Number(!one) - Number(!other);
  return one.currency.localeCompare(other.currency) || Number(one.amount) - Number(other.amount);
}

function toItem({ members }: Group): Item {
  // Pages that shift between requests can list one offer twice.
  const offers = new Map<string, Offer>();
  for (const { source, item } of members) {
    const { url, price, episodes = [] } = item;
    offers.set(`${source} ${url ?? episodes[0]?.url} ${price?.amount}`, {
      source,
      url,
      price,
      episodes,
    });
  }
  const described = combine(members.map((member) => member.item));
  const [lead] = members;
  return {
    id: itemId(lead.item, lead.keys),
    title: lead.item.title ?? '',
    barcode: lead.item.barcode,
    brand: members.find(({ item }) => item.brand)?.item.brand,
    year: members.find(({ item }) => item.year)?.item.year,
    image: described?.image,
    offers: [...offers.values()].sort(byPrice),
    described,
  };
}

/** 2 for the exact title, otherwise the share of the words that it holds. */
function relevance(text: string): (member: Member) => number {
  const whole = nameKey(text);
  const words = text.split(' ').map(nameKey);
  return ({ keys }) => {
    if (keys.title === whole) return 2;
    return words.filter((word) => keys.title.includes(word)).length / words.length;
  };
}

function support(members: Member[]): number {
  const best = new Map<string, number>();
  for (const { source, rank } of members)
    best.set(source, Math.min(rank, best.get(source) ?? rank));
  return [...best.values()].reduce((sum, rank) => sum + 1 / (RANK_DAMPING + rank), 0);
}

/** Merges duplicates, and ranks by how well the title matches, then by the sources' own order. */
export function merge(lists: readonly SourceList[], text: string): Item[] {
  const match = relevance(text);
  return group(lists)
    .map((found) => ({
      found,
      match: Math.max(...found.members.map(match)),
      support: support(found.members),
    }))
    .sort((one, other) => other.match - one.match || other.support - one.support)
    .map(({ found }) => toItem(found));
}

/** An id still finds its item after a better identified record has joined it. */
export function findMerged(lists: readonly SourceList[], id: string): Item | null {
  const found = group(lists).find((it) =>
    it.members.some(({ item, keys }) => itemId(item, keys) === id),
  );
  return found ? { ...toItem(found), id } : null;
}
