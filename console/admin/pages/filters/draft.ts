import type { ConsoleFilterQuery, FilterSaveInput } from '../../../generated/graphql.js';
import { slugOf } from './text.js';

export type SavedFilter = NonNullable<ConsoleFilterQuery['filter']>;
export type Source = 'rules' | 'attribute' | 'range';

export interface Looks {
  label: string;
  tooltip: string;
  swatch: string;
}

export interface RuleValue extends Looks {
  key: string;
  /** Null until it is saved. From then on it stays, because addresses hold it. */
  slug: string | null;
  rule: string;
}

export interface Draft {
  /** The version that editing started from: 0 for a new filter. */
  version: number;
  slug: string;
  name: string;
  source: Source;
  attribute: string;
  group: string;
  tooltip: string;
  unit: string;
  values: RuleValue[];
  details: (Looks & { slug: string })[];
}

let unsavedValues = 0;

export function newValue(): RuleValue {
  unsavedValues += 1;
  return { key: `new ${unsavedValues}`, slug: null, label: '', rule: '', tooltip: '', swatch: '' };
}

export function looksOf(value: { [Key in keyof Looks]?: string | null } = {}): Looks {
  return { label: value.label ?? '', tooltip: value.tooltip ?? '', swatch: value.swatch ?? '' };
}

function sourceOf(filter?: SavedFilter): Source {
  if (filter?.kind === 'RANGE') return 'range';
  return filter?.attribute ? 'attribute' : 'rules';
}

export function draftOf(filter?: SavedFilter): Draft {
  const values = filter?.values.flatMap(({ slug, rule, ...looks }) =>
    rule ? [{ key: slug, slug, rule, ...looksOf(looks) }] : [],
  );
  return {
    version: filter?.version ?? 0,
    slug: filter?.slug ?? '',
    name: filter?.name ?? '',
    source: sourceOf(filter),
    attribute: filter?.attribute ?? '',
    group: filter?.group?.slug ?? '',
    tooltip: filter?.tooltip ?? '',
    unit: filter?.unit ?? '',
    values: values?.length ? values : [newValue()],
    details: filter?.valueDetails.map((value) => ({ slug: value.slug, ...looksOf(value) })) ?? [],
  };
}

export function inputOf(draft: Draft): FilterSaveInput {
  const common = {
    slug: draft.slug || slugOf(draft.name),
    name: draft.name,
    group: draft.group || null,
    tooltip: draft.tooltip || null,
    expectedVersion: draft.version,
  };
  const { attribute, source } = draft;
  if (source === 'range') return { ...common, kind: 'RANGE', attribute, unit: draft.unit || null };
  const extras = ({ tooltip, swatch }: Looks) => ({
    tooltip: tooltip || null,
    swatch: swatch || null,
  });
  if (source === 'attribute') {
    const valueDetails = draft.details
      .filter(({ label, tooltip, swatch }) => label || tooltip || swatch)
      .map((value) => ({ slug: value.slug, label: value.label || null, ...extras(value) }));
    return { ...common, kind: 'CHECKBOX', attribute, valueDetails };
  }
  const values = draft.values.map((value) => ({
    slug: value.slug ?? slugOf(value.label),
    label: value.label,
    rule: value.rule,
    ...extras(value),
  }));
  return { ...common, kind: 'CHECKBOX', values };
}
