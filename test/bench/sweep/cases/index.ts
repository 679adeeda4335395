import type { Case } from '../case.js';
import { browsing } from './browse.js';
import { cacheAggregator } from './cache-aggregator.js';
import { aliasEdits, catalogEdits, sectionEdits } from './catalog-edits.js';
import { catalogReads } from './catalog-reads.js';
import { filling, nightlyCommands, rareCommands, smallCommands } from './commands.js';
import { filterSettings } from './filter-settings.js';
import { operating } from './operations.js';
import { orderSettings } from './order-settings.js';
import { orders } from './orders.js';
import { starts } from './starts.js';
import { subscriptions } from './subscriptions.js';

/** Reads that check counts come before any edit, and the longest commands come last. */
export const cases: Case[] = [
  ...filling,
  ...browsing,
  ...catalogReads,
  ...cacheAggregator,
  ...orders,
  ...orderSettings,
  ...subscriptions,
  ...filterSettings,
  ...catalogEdits,
  ...operating,
  ...smallCommands,
  ...starts,
  ...nightlyCommands,
  ...sectionEdits,
  ...rareCommands,
  ...aliasEdits,
];
