import type { Caller } from '#platform/subgraph';
import type { StockLevels } from './stock/stock-levels.js';

export interface OrderContext {
  readonly caller: Caller;
  readonly services: { stockLevels: StockLevels };
}
