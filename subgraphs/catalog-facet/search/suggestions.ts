import { pageSize } from '#platform/errors';
import { remember } from '#platform/remember';
import { type Hit, loadHits } from '../browse/hits.js';
import type { Listings } from '../browse/listings.js';
import { sectionAt } from '../browse/section-ids.js';
import type { ProductLoaders } from '../products/product-loaders.js';
import type { Section, SectionTree } from '../sections/section-tree.js';
import { searchable } from './search-query.js';
import { plain, queryWords, words } from './words.js';

const MAX_SUGGESTIONS = 20;
/** Completions come from the names of so many of the best matches. */
const NAMES_READ = 24;
const SECTIONS_COUNTED = 40;
const WRITTEN_WORD = /[\p{L}\p{N}\p{M}]+/gu;

const sectionWords = new WeakMap<Section, string[]>();

export interface SuggestionRequest {
  text: string;
  section?: string | null;
  first?: number | null;
}

/** Built on listings alone, so it works with either engine and offers nothing that finds nothing. */
export class Suggestions {
  readonly #listings: Listings;
  readonly #tree: SectionTree;
  readonly #products: ProductLoaders;
  readonly #text: string;
  readonly #section: Section | null;
  readonly #size: number;
  #best: Promise<Hit[]> | undefined;

  constructor(
    listings: Listings,
    tree: SectionTree,
    products: ProductLoaders,
    request: SuggestionRequest,
  ) {
    this.#listings = listings;
    this.#tree = tree;
    this.#products = products;
    this.#text = searchable(request.text);
    this.#section = sectionAt(tree, request.section);
    this.#size = pageSize(request.first, MAX_SUGGESTIONS);
  }

  async hits(): Promise<Hit[]> {
    return (await this.#bestHits()).slice(0, this.#size);
  }

  async phrases(): Promise<string[]> {
    const typed: string[] = this.#text.toLowerCase().match(WRITTEN_WORD) ?? [];
    const unfinished = plain(typed.pop() ?? '');
    const uses = new Map<string, number>();
    for (const { product } of await this.#bestHits()) {
      for (const word of new Set(product.name.toLowerCase().match(WRITTEN_WORD))) {
        const completes = plain(word).startsWith(unfinished) && !typed.includes(word);
        if (completes) uses.set(word, (uses.get(word) ?? 0) + 1);
      }
    }
    const commonest = [...uses].sort(([, a], [, b]) => b - a).slice(0, this.#size);
    return commonest.map(([word]) => [...typed, word].join(' '));
  }

  async sections(): Promise<Section[]> {
    const typed = queryWords(this.#text);
    if (typed.length === 0) return [];
    const within = this.#section ? this.#tree.subtree(this.#section) : this.#tree.all;
    const named = within.filter((section) => {
      const own = remember(sectionWords, section, () => words(section.name));
      return typed.every((start) => own.some((word) => word.startsWith(start)));
    });
    const nearestRoot = named.sort((a, b) => a.breadcrumbs.length - b.breadcrumbs.length);
    const counted = await Promise.all(
      nearestRoot.slice(0, SECTIONS_COUNTED).map(async (section) => {
        const listing = await this.#listings.browse({ section: section.path });
        return { section, count: await listing.matches.total() };
      }),
    );
    return counted
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, this.#size)
      .map(({ section }) => section);
  }

  #bestHits(): Promise<Hit[]> {
    this.#best ??= this.#search();
    return this.#best;
  }

  async #search(): Promise<Hit[]> {
    if (this.#text === '') return [];
    const request = { section: this.#section?.path, search: this.#text, first: NAMES_READ };
    return loadHits(await this.#listings.browse(request), this.#products);
  }
}
