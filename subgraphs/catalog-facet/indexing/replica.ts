import type { Platform } from '#platform/platform';
import type { Channel } from '#platform/signals';
import type { Chunk, FacetChunk } from '../facets/chunk.js';
import { type IndexedSettings, NO_SETTINGS } from './indexed-settings.js';
import type { PartStore } from './part-store.js';
import { decodePart, type PartHead, partKey, SHOP } from './parts.js';

/** `awaited` marks a version that someone is about to be told is in force. */
export const indexChanged: Channel<{ version: number; awaited: boolean }> = {
  name: 'catalog-index-changed',
};

/** A server needs it all; a worker evaluates rules but does not search; Elasticsearch holds both. */
export type Holding = 'everything' | 'facets' | 'settings';

/** `value` is left out for a part that this process does not hold. */
export interface DecodedPart extends PartHead {
  value?: unknown;
}

const WORD_PARTS = ['nameWords', 'detailWords'];
const RETRY_MS = 1000;

/** This process's copy of the stored index. It moves from one whole version to another. */
export class Replica {
  version = 0;
  settings: IndexedSettings = NO_SETTINGS;
  /** Sale prices by variant id. */
  sales: ReadonlyMap<string, string> = new Map();
  /** With only the parts that it holds. */
  readonly chunks = new Map<number, Chunk>();
  readonly #digests = new Map<number, Map<string, string>>();
  readonly #platform: Platform;
  readonly #store: PartStore;
  readonly #onNewVersion: () => void;
  #holding: Holding = 'settings';
  #loading: Promise<unknown> = Promise.resolve();
  #nextLoad: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #stopListening: (() => void)[] = [];
  /** Settles once an awaited version has arrived. Null when none is on its way. */
  arrival: Promise<void> | null = null;

  constructor(platform: Platform, store: PartStore, onNewVersion: () => void) {
    this.#platform = platform;
    this.#store = store;
    this.#onNewVersion = onNewVersion;
  }

  async start(holding: Holding): Promise<void> {
    const { signals } = this.#platform;
    this.#holding = holding;
    this.#stopListening = [
      signals.onMissed(() => this.#follow()),
      signals.on(indexChanged, async ({ version, awaited }) => {
        if (version <= this.version) return;
        const arrival = this.#follow();
        if (awaited) this.arrival = arrival;
        await arrival;
        if (this.arrival === arrival) this.arrival = null;
      }),
    ];
    await this.catchUp();
  }

  async stop(): Promise<void> {
    for (const stop of this.#stopListening.splice(0)) stop();
    clearTimeout(this.#retry);
    await this.#loading;
  }

  /** Resolves once it holds a version at least as new as the one stored now. */
  catchUp(): Promise<void> {
    if (!this.#nextLoad) {
      this.#nextLoad = this.#loading.then(() => {
        this.#nextLoad = null;
        return this.#load();
      });
      this.#loading = this.#nextLoad.catch(() => {});
    }
    return this.#nextLoad;
  }

  holds({ chunk, name }: Pick<PartHead, 'chunk' | 'name'>): boolean {
    if (chunk === SHOP || this.#holding === 'everything') return true;
    return this.#holding === 'facets' && !WORD_PARTS.includes(name);
  }

  digest({ chunk, name }: Pick<PartHead, 'chunk' | 'name'>): string | undefined {
    return this.#digests.get(chunk)?.get(name);
  }

  chunkNumbers(): number[] {
    return [...this.#digests.keys()].filter((chunk) => chunk !== SHOP).sort((a, b) => a - b);
  }

  /** From memory, with what is not held there read from the database. */
  async chunk(number: number): Promise<Chunk | undefined> {
    return this.#digests.has(number) ? this.#complete(number, []) : undefined;
  }

  facetChunk(number: number): Promise<FacetChunk> {
    return this.#complete(number, WORD_PARTS);
  }

  /** Takes every part written since some version that it has already reached. */
  install(version: number, parts: Iterable<DecodedPart>): void {
    if (version <= this.version) return;
    for (const part of parts) {
      const { chunk, name, digest, value } = part;
      if (!this.#digests.has(chunk)) this.#digests.set(chunk, new Map());
      this.#digests.get(chunk)?.set(name, digest);
      if (!this.holds(part)) continue;
      if (chunk !== SHOP) {
        this.chunks.set(chunk, { ...this.chunks.get(chunk), [name]: value } as Chunk);
      } else if (name === 'sales') this.sales = new Map(value as [string, string][]);
      else this.settings = value as IndexedSettings;
    }
    this.version = version;
    this.#onNewVersion();
  }

  async #complete(number: number, needless: string[]): Promise<Chunk> {
    const held = this.chunks.get(number);
    const names = [...(this.#digests.get(number)?.keys() ?? [])].filter(
      (name) => !needless.includes(name) && !this.holds({ chunk: number, name }),
    );
    const stored = names.length > 0 ? await this.#store.readChunk(number, names) : [];
    return {
      ...held,
      ...Object.fromEntries(stored.map((it) => [it.name, decodePart(it)])),
    } as Chunk;
  }

  async #load(): Promise<void> {
    const parts = new Map<string, DecodedPart>();
    const version = await this.#store.readSince(
      this.version,
      (head) => this.holds(head),
      (part) => {
        const { chunk, name, version, digest } = part;
        const value = 'data' in part && this.holds(part) ? decodePart(part) : undefined;
        parts.set(partKey(part), { chunk, name, version, digest, value });
      },
    );
    this.install(version, parts.values());
  }

  /** Never rejects: it tries again until the database answers, and the old version serves on. */
  async #follow(): Promise<void> {
    try {
      await this.catchUp();
    } catch (err) {
      this.#platform.log.warn({ err }, 'could not load the newest facet index');
      clearTimeout(this.#retry);
      if (this.#stopListening.length === 0) return;
      this.#retry = setTimeout(() => this.#follow(), RETRY_MS).unref();
    }
  }
}
