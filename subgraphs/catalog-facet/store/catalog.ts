import type { Platform } from '#platform/platform';
import { ProductCache } from '../products/product-cache.js';
import { catalogState } from '../storage/catalog-tables.js';
import { StructureKeeper } from './structure.js';

/** The stored catalog: what reads it in this process, and the one way to change it. */
export class Catalog {
  readonly platform: Platform;
  readonly structure: StructureKeeper;
  readonly cache: ProductCache;

  constructor(platform: Platform) {
    this.platform = platform;
    this.structure = new StructureKeeper(platform);
    this.cache = new ProductCache(platform);
  }

  async start(): Promise<void> {
    await this.platform.db.insert(catalogState).values({ id: 1 }).onConflictDoNothing();
    await this.structure.start();
  }

  stop(): void {
    this.structure.stop();
    this.cache.close();
  }
}
