import type { Filter, FilterValue } from '../reading/filter-views.js';
import type { Binding } from '../reading/inspector.js';
import type { GroupRow } from '../storage/settings-tables.js';

export type FilterModel = Filter;
export type FilterValueModel = FilterValue;
export type FilterGroupModel = GroupRow;
export type FilterBindingModel = Binding;
export type SectionModel = { id: string };
