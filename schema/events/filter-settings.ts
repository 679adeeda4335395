import type { BindingState } from '../filters.js';
import type { Topic, Versioned } from './topic.js';

export interface RuleValueState {
  id: string;
  slug: string;
  label: string;
  rule: string;
}

export interface FilterState {
  slug: string;
  name: string;
  kind: 'CHECKBOX' | 'RANGE';
  /** Set for a range filter, and for a checkbox filter with one value for each distinct value. */
  attribute: string | null;
  /** In display order. Empty when `attribute` is set. */
  values: RuleValueState[];
}

/** One edit is one event, so that listings show all of it or none. */
export const settingsChanged: Topic<{
  filters: Versioned<FilterState>[];
  /** Keyed by section id, or by `WHOLE_CATALOG`. A null state inherits again. */
  bindings: Versioned<BindingState>[];
}> = { name: 'filter-settings.changed', consumers: ['catalog-facet'] };

export const WHOLE_CATALOG = '';
