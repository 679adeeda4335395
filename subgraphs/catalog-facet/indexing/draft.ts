import { remember } from '#platform/remember';
import type { Chunk, FacetChunk } from '../facets/chunk.js';
import { decodePart, encodePart, type StoredPart } from './parts.js';
import type { DecodedPart, Replica } from './replica.js';

export type DraftPart = StoredPart & DecodedPart;

/** The next version of the index, while one job writes it. It keeps only what differs. */
export class Draft {
  readonly version: number;
  readonly #replica: Replica;
  readonly #overwrite: boolean;
  readonly #changed = new Map<number, Map<string, DraftPart>>();

  /** With `overwrite`, a part is written even if its digest says that it is already stored. */
  constructor(replica: Replica, overwrite: boolean) {
    this.version = replica.version + 1;
    this.#replica = replica;
    this.#overwrite = overwrite;
  }

  get parts(): DraftPart[] {
    return [...this.#changed.values()].flatMap((parts) => [...parts.values()]);
  }

  /** Parts that are the very objects in `before` are passed over at no cost. */
  put(chunk: number, values: object, before: object = {}): void {
    const changed = remember(this.#changed, chunk, () => new Map());
    for (const [name, value] of Object.entries(values)) {
      if (Reflect.get(before, name) === value) continue;
      const stored = this.#overwrite ? undefined : this.#replica.digest({ chunk, name });
      const encoded = encodePart(value, stored);
      if (!encoded) {
        changed.delete(name);
        continue;
      }
      const held = this.#replica.holds({ chunk, name }) ? { value } : {};
      changed.set(name, { chunk, name, version: this.version, ...encoded, ...held });
    }
  }

  async chunk(number: number): Promise<Chunk | undefined> {
    const stored = await this.#replica.chunk(number);
    const written = stored ?? this.#changed.has(number);
    return written ? ({ ...stored, ...this.#changes(number) } as Chunk) : undefined;
  }

  async facetChunk(number: number): Promise<FacetChunk> {
    return { ...(await this.#replica.facetChunk(number)), ...this.#changes(number) };
  }

  #changes(number: number): object {
    const parts = [...(this.#changed.get(number)?.values() ?? [])];
    return Object.fromEntries(parts.map((part) => [part.name, part.value ?? decodePart(part)]));
  }
}
