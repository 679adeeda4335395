import type { Finding } from '#platform/subgraph';
import type { BrowseEngine } from '../browse/engine.js';
import type { IndexedProduct } from './indexed-product.js';

export interface FedProduct {
  product: IndexedProduct;
  /** For each variant, in order, the keys of the rules that it passes. */
  ruleKeys: string[][];
  /** For each variant, in order. */
  inStock: boolean[];
}

/** Calls come from one worker at a time, and are repeated after a failure. */
export interface Feed {
  /** Replaces and removes whole products, a few thousand at most. A removed one may be unknown. */
  write(products: FedProduct[], removedOrdinals: number[]): Promise<void>;
  /** Resolves once everything written can be found. */
  publish(): Promise<void>;
}

/** An engine outside this process. Workers evaluate rules as always, and feed it the outcome. */
export interface ExternalEngine extends BrowseEngine {
  readonly feed: Feed;
  /** A feed into an empty index, which takes the place of the live one at `publish`. */
  startOver(): Promise<Feed>;
  /** How many products it holds. Null when it has no index, which a worker then builds. */
  productCount(): Promise<number | null>;
  diagnose(): Promise<Finding[]>;
  close(): Promise<void>;
}
