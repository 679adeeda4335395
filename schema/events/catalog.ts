import type { Topic, Versioned } from './topic.js';
import type { VariantsEvent } from './variants.js';

export const variantsChanged: Topic<VariantsEvent> = {
  name: 'catalog.variants',
  consumers: ['order'],
};

/** Announced once, by the first import that names a currency. Until then it is USD. */
export const currencySet: Topic<{ currency: string }> = {
  name: 'catalog.currency',
  consumers: ['order'],
};

export interface SectionState {
  parentId: string | null;
  path: string;
}

export const sectionsChanged: Topic<{ sections: Versioned<SectionState>[] }> = {
  name: 'catalog.sections',
  consumers: ['filter-settings'],
};

/** Its id is the folded name, so `Color` and `COLOR` are one attribute. */
export interface AttributeState {
  name: string;
  numeric: boolean;
  unit: string | null;
}

/** Its id is the folded text, within its attribute. */
export interface AttributeValueState {
  /** The commonest spelling. */
  label: string;
}

export const attributesChanged: Topic<{
  attributes: Versioned<AttributeState>[];
  values: (Versioned<AttributeValueState> & { attributeId: string })[];
}> = { name: 'catalog.attributes', consumers: ['filter-settings'] };

export interface ProposedFilter {
  slug: string;
  name: string;
  kind: 'CHECKBOX' | 'RANGE';
  attribute: string;
  unit: string | null;
  /** Null proposes it for the whole catalog. */
  sectionIds: string[] | null;
}

export const filtersProposed: Topic<{ filters: ProposedFilter[] }> = {
  name: 'catalog.proposed-filters',
  consumers: ['filter-settings'],
};

export const filterIndexed: Topic<{ filterId: string; version: number; failure: string | null }> = {
  name: 'catalog.filter-indexed',
  consumers: ['filter-settings'],
};
