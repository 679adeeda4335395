/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** A heading in the filter panel. */
export type FilterGroupSaveInput = {
  /** The heading. */
  name: string;
  /** Lower comes first. Left out, it stays as it was, and a new group comes last. */
  position?: number | null | undefined;
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: string;
  /** Help for shoppers. Left out, it stays as it was. */
  tooltip?: string | null | undefined;
};

/** Values of one filter are alternatives; different filters must all hold, on one variant. Bounds are inclusive. */
export type FilterInput = {
  /** The filter's slug. An unknown one is an error. */
  filter: string;
  /** The highest number that a range filter accepts. */
  max?: string | null | undefined;
  /** The lowest number that a range filter accepts. */
  min?: string | null | undefined;
  /** Slugs of a checkbox filter's values. An unknown one matches nothing. */
  values?: Array<string> | null | undefined;
};

/** How a shopper uses a filter. */
export type FilterKind =
  /** By choosing among its values. */
  | 'CHECKBOX'
  /** By bounding a number. */
  | 'RANGE';

/**
 * A range filter names an `attribute`, which may be `price`. A checkbox filter has rule `values`, or
 * one value for each distinct value of `attribute`. When `group`, `tooltip`, `unit`, `position` or
 * `valueDetails` is left out it stays as it was, and null clears it.
 */
export type FilterSaveInput = {
  /** The attribute that gives its range or its values. */
  attribute?: string | null | undefined;
  /** When given, any other current version is refused with VERSION_OUTDATED. 0 means a new filter. */
  expectedVersion?: number | null | undefined;
  /** The slug of its group. */
  group?: string | null | undefined;
  /** How a shopper uses it. */
  kind: FilterKind;
  /** The title that shoppers see. */
  name: string;
  /** Its place in `filters`. A new filter comes last. */
  position?: number | null | undefined;
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: string;
  /** Help for shoppers, as plain text. */
  tooltip?: string | null | undefined;
  /** What a range is measured in. */
  unit?: string | null | undefined;
  /** How some of the attribute's values look. */
  valueDetails?: Array<FilterValueDetailsInput> | null | undefined;
  /** Its values, in display order. */
  values?: Array<FilterValueInput> | null | undefined;
};

/** How one value of an attribute looks. */
export type FilterValueDetailsInput = {
  /** Replaces the catalog's spelling. */
  label?: string | null | undefined;
  /** The value's slug. */
  slug: string;
  /** A colour, as `#rrggbb` or `#rgb`. */
  swatch?: string | null | undefined;
  /** Help for shoppers, as plain text. */
  tooltip?: string | null | undefined;
};

/** A value that a rule defines. */
export type FilterValueInput = {
  /** The text that shoppers see. */
  label: string;
  /** Picks the variants that have this value. */
  rule: string;
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: string;
  /** A colour, as `#rrggbb` or `#rgb`. */
  swatch?: string | null | undefined;
  /** Help for shoppers, as plain text. */
  tooltip?: string | null | undefined;
};

/** Whether listings reflect a filter's last save. */
export type IndexStatus =
  /** It could not be applied. `failure` says why. */
  | 'FAILED'
  /** They do. */
  | 'PROCESSED'
  /** Not yet. Listings still use the version before. */
  | 'PROCESSING';

/** What a completion stands for. */
export type RuleCompletionKind =
  /** An attribute's name. */
  | 'ATTRIBUTE'
  /** A word or sign of the rule language. */
  | 'KEYWORD'
  /** A section's path. */
  | 'SECTION'
  /** A value that some product has. */
  | 'VALUE';

export type ConsoleExplainQueryVariables = Exact<{
  productId: string;
  section?: string | null | undefined;
  search?: string | null | undefined;
  filters?: Array<FilterInput> | FilterInput | null | undefined;
  inStock?: boolean | null | undefined;
}>;


export type ConsoleExplainQuery = { explain: { listed: boolean, steps: Array<{ passed: boolean, message: string, filter: { slug: string, name: string } | null, value: { slug: string, label: string, rule: string | null } | null, clauses: Array<{ text: string, line: number, column: number, actual: string }> }> } };

export type ConsoleListingQueryVariables = Exact<{
  path: string;
}>;


export type ConsoleListingQuery = { listingAt: { totalCount: number, section: { name: string } | null, selection: { section: string | null, search: string | null, inStock: boolean, filters: Array<{ filter: string, values: Array<string>, min: string | null, max: string | null }> } } | null };

export type ConsoleProductChoicesQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type ConsoleProductChoicesQuery = { products: { nodes: Array<{ id: string, name: string }> } };

export type ConsoleAttributeValuesQueryVariables = Exact<{
  slug: string;
  search?: string | null | undefined;
  first: number;
}>;


export type ConsoleAttributeValuesQuery = { filter: { values: Array<{ slug: string, label: string }> } | null };

export type ConsoleFilterQueryVariables = Exact<{
  slug: string;
}>;


export type ConsoleFilterQuery = { filter: { slug: string, name: string, kind: FilterKind, attribute: string | null, tooltip: string | null, unit: string | null, status: IndexStatus, failure: string | null, version: number, group: { slug: string } | null, values: Array<{ slug: string, label: string, rule: string | null, tooltip: string | null, swatch: string | null }>, valueDetails: Array<{ slug: string, label: string | null, tooltip: string | null, swatch: string | null }>, bindings: Array<{ path: string }> } | null };

export type ConsoleFilterSaveMutationVariables = Exact<{
  input: FilterSaveInput;
}>;


export type ConsoleFilterSaveMutation = { filterSave: { filter: { slug: string } | null, userErrors: Array<{ message: string }> } };

export type ConsoleFilterDeleteMutationVariables = Exact<{
  slug: string;
  expectedVersion: number;
}>;


export type ConsoleFilterDeleteMutation = { filterDelete: { userErrors: Array<{ message: string }> } };

export type ConsoleGroupsQueryVariables = Exact<{ [key: string]: never; }>;


export type ConsoleGroupsQuery = { filterGroups: Array<{ slug: string, name: string, tooltip: string | null }> };

export type ConsoleGroupSaveMutationVariables = Exact<{
  input: FilterGroupSaveInput;
}>;


export type ConsoleGroupSaveMutation = { filterGroupSave: { userErrors: Array<{ message: string }> } };

export type ConsoleGroupDeleteMutationVariables = Exact<{
  slug: string;
}>;


export type ConsoleGroupDeleteMutation = { filterGroupDelete: { userErrors: Array<{ message: string }> } };

export type ConsoleFilterHistoryQueryVariables = Exact<{
  slug: string;
  first: number;
  before?: number | null | undefined;
}>;


export type ConsoleFilterHistoryQuery = { filter: { history: Array<{ version: number, savedAt: string, savedBy: string, deleted: boolean, name: string, attribute: string | null, values: Array<{ slug: string, label: string, rule: string }> }> } | null };

export type ConsoleFilterRestoreMutationVariables = Exact<{
  slug: string;
  version: number;
  expectedVersion?: number | null | undefined;
}>;


export type ConsoleFilterRestoreMutation = { filterRestore: { userErrors: Array<{ message: string }> } };

export type ConsoleFiltersQueryVariables = Exact<{
  search?: string | null | undefined;
  deleted?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type ConsoleFiltersQuery = { filters: { nodes: Array<{ slug: string, name: string, kind: FilterKind, attribute: string | null, status: IndexStatus, proposed: boolean, version: number, group: { name: string } | null, bindings: Array<{ path: string }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ConsoleAttributesQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type ConsoleAttributesQuery = { attributes: Array<{ name: string }> };

export type ConsoleFilterStatusSubscriptionVariables = Exact<{
  slug?: string | null | undefined;
}>;


export type ConsoleFilterStatusSubscription = { filterStatus: { status: IndexStatus } };

export type ConsoleRuleCompletionsQueryVariables = Exact<{
  rule: string;
  offset: number;
}>;


export type ConsoleRuleCompletionsQuery = { ruleCompletions: { from: number, to: number, options: Array<{ label: string, text: string, kind: RuleCompletionKind }> } };

export type ConsoleRulePreviewQueryVariables = Exact<{
  rule: string;
  filter?: string | null | undefined;
  value?: string | null | undefined;
}>;


export type ConsoleRulePreviewQuery = { rulePreview: { matchCount: number, sample: Array<{ id: string, name: string, images: Array<string> }>, problems: Array<{ message: string, line: number, column: number, length: number, suggestion: string | null }>, joining: { count: number, sample: Array<{ id: string, name: string, images: Array<string> }> } | null, leaving: { count: number, sample: Array<{ id: string, name: string, images: Array<string> }> } | null } };

export type ConsoleUncoveredQueryVariables = Exact<{
  rules: Array<string> | string;
}>;


export type ConsoleUncoveredQuery = { uncoveredValues: { productCount: number, values: Array<{ attribute: string, value: string, productCount: number }> } };

export type ConsoleFilterChoicesQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type ConsoleFilterChoicesQuery = { filters: { nodes: Array<{ slug: string, name: string, group: { name: string } | null }> } };

export type ConsoleBindMutationVariables = Exact<{
  section?: string | null | undefined;
  filters?: Array<string> | string | null | undefined;
  tooltip?: string | null | undefined;
  version?: number | null | undefined;
}>;


export type ConsoleBindMutation = { sectionFiltersSet: { userErrors: Array<{ message: string }> } };

export type ConsoleSectionsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type ConsoleSectionsQuery = { sectionList: { nodes: Array<{ name: string, path: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ConsoleBindingsQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
}>;


export type ConsoleBindingsQuery = { filterBindings: Array<{ path: string, proposed: boolean }> };

export type ConsoleCatalogFiltersQueryVariables = Exact<{ [key: string]: never; }>;


export type ConsoleCatalogFiltersQuery = { catalogFilters: Array<{ slug: string, name: string, group: { name: string } | null }>, filterBindings: Array<{ path: string, version: number }> };

export type ConsoleSectionFiltersQueryVariables = Exact<{
  path: string;
}>;


export type ConsoleSectionFiltersQuery = { section: { filtersTooltip: string | null, filtersVersion: number | null, filters: Array<{ slug: string, name: string, group: { name: string } | null }> | null } | null };

export type ConsoleTokenCheckQueryVariables = Exact<{ [key: string]: never; }>;


export type ConsoleTokenCheckQuery = { currency: string };

export type ShopCurrencyQueryVariables = Exact<{ [key: string]: never; }>;


export type ShopCurrencyQuery = { currency: string };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const ConsoleExplainDocument = new TypedDocumentString(`
    query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {
  explain(
    productId: $productId
    section: $section
    search: $search
    filters: $filters
    inStock: $inStock
  ) {
    listed
    steps {
      passed
      message
      filter {
        slug
        name
      }
      value {
        slug
        label
        rule
      }
      clauses {
        text
        line
        column
        actual
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleExplainQuery, ConsoleExplainQueryVariables>;
export const ConsoleListingDocument = new TypedDocumentString(`
    query ConsoleListing($path: String!) {
  listingAt(path: $path, first: 0) {
    totalCount
    section {
      name
    }
    selection {
      section
      search
      inStock
      filters {
        filter
        values
        min
        max
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleListingQuery, ConsoleListingQueryVariables>;
export const ConsoleProductChoicesDocument = new TypedDocumentString(`
    query ConsoleProductChoices($search: String) {
  products(search: $search, first: 8) {
    nodes {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleProductChoicesQuery, ConsoleProductChoicesQueryVariables>;
export const ConsoleAttributeValuesDocument = new TypedDocumentString(`
    query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {
  filter(slug: $slug) {
    values(search: $search, first: $first) {
      slug
      label
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleAttributeValuesQuery, ConsoleAttributeValuesQueryVariables>;
export const ConsoleFilterDocument = new TypedDocumentString(`
    query ConsoleFilter($slug: String!) {
  filter(slug: $slug) {
    slug
    name
    kind
    attribute
    tooltip
    unit
    status
    failure
    version
    group {
      slug
    }
    values {
      slug
      label
      rule
      tooltip
      swatch
    }
    valueDetails {
      slug
      label
      tooltip
      swatch
    }
    bindings(first: 1) {
      path
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterQuery, ConsoleFilterQueryVariables>;
export const ConsoleFilterSaveDocument = new TypedDocumentString(`
    mutation ConsoleFilterSave($input: FilterSaveInput!) {
  filterSave(input: $input) {
    filter {
      slug
    }
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterSaveMutation, ConsoleFilterSaveMutationVariables>;
export const ConsoleFilterDeleteDocument = new TypedDocumentString(`
    mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {
  filterDelete(slug: $slug, expectedVersion: $expectedVersion) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterDeleteMutation, ConsoleFilterDeleteMutationVariables>;
export const ConsoleGroupsDocument = new TypedDocumentString(`
    query ConsoleGroups {
  filterGroups {
    slug
    name
    tooltip
  }
}
    `) as unknown as TypedDocumentString<ConsoleGroupsQuery, ConsoleGroupsQueryVariables>;
export const ConsoleGroupSaveDocument = new TypedDocumentString(`
    mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {
  filterGroupSave(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleGroupSaveMutation, ConsoleGroupSaveMutationVariables>;
export const ConsoleGroupDeleteDocument = new TypedDocumentString(`
    mutation ConsoleGroupDelete($slug: String!) {
  filterGroupDelete(slug: $slug) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleGroupDeleteMutation, ConsoleGroupDeleteMutationVariables>;
export const ConsoleFilterHistoryDocument = new TypedDocumentString(`
    query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {
  filter(slug: $slug) {
    history(first: $first, before: $before) {
      version
      savedAt
      savedBy
      deleted
      name
      attribute
      values {
        slug
        label
        rule
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterHistoryQuery, ConsoleFilterHistoryQueryVariables>;
export const ConsoleFilterRestoreDocument = new TypedDocumentString(`
    mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {
  filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterRestoreMutation, ConsoleFilterRestoreMutationVariables>;
export const ConsoleFiltersDocument = new TypedDocumentString(`
    query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {
  filters(search: $search, deleted: $deleted, first: 50, after: $after) {
    nodes {
      slug
      name
      kind
      attribute
      status
      proposed
      version
      group {
        name
      }
      bindings(first: 3) {
        path
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFiltersQuery, ConsoleFiltersQueryVariables>;
export const ConsoleAttributesDocument = new TypedDocumentString(`
    query ConsoleAttributes($search: String) {
  attributes(search: $search, first: 50) {
    name
  }
}
    `) as unknown as TypedDocumentString<ConsoleAttributesQuery, ConsoleAttributesQueryVariables>;
export const ConsoleFilterStatusDocument = new TypedDocumentString(`
    subscription ConsoleFilterStatus($slug: String) {
  filterStatus(slug: $slug) {
    status
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterStatusSubscription, ConsoleFilterStatusSubscriptionVariables>;
export const ConsoleRuleCompletionsDocument = new TypedDocumentString(`
    query ConsoleRuleCompletions($rule: String!, $offset: Int!) {
  ruleCompletions(rule: $rule, offset: $offset) {
    from
    to
    options {
      label
      text
      kind
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleRuleCompletionsQuery, ConsoleRuleCompletionsQueryVariables>;
export const ConsoleRulePreviewDocument = new TypedDocumentString(`
    query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {
  rulePreview(rule: $rule, filter: $filter, value: $value) {
    matchCount
    sample(first: 6) {
      id
      name
      images
    }
    problems {
      message
      line
      column
      length
      suggestion
    }
    joining {
      count
      sample(first: 3) {
        id
        name
        images
      }
    }
    leaving {
      count
      sample(first: 3) {
        id
        name
        images
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleRulePreviewQuery, ConsoleRulePreviewQueryVariables>;
export const ConsoleUncoveredDocument = new TypedDocumentString(`
    query ConsoleUncovered($rules: [String!]!) {
  uncoveredValues(rules: $rules) {
    productCount
    values(first: 20) {
      attribute
      value
      productCount
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleUncoveredQuery, ConsoleUncoveredQueryVariables>;
export const ConsoleFilterChoicesDocument = new TypedDocumentString(`
    query ConsoleFilterChoices($search: String) {
  filters(search: $search, first: 250) {
    nodes {
      slug
      name
      group {
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleFilterChoicesQuery, ConsoleFilterChoicesQueryVariables>;
export const ConsoleBindDocument = new TypedDocumentString(`
    mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {
  sectionFiltersSet(
    section: $section
    filters: $filters
    tooltip: $tooltip
    expectedVersion: $version
  ) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleBindMutation, ConsoleBindMutationVariables>;
export const ConsoleSectionsDocument = new TypedDocumentString(`
    query ConsoleSections($first: Int!, $after: String) {
  sectionList(first: $first, after: $after) {
    nodes {
      name
      path
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ConsoleSectionsQuery, ConsoleSectionsQueryVariables>;
export const ConsoleBindingsDocument = new TypedDocumentString(`
    query ConsoleBindings($first: Int!, $after: String) {
  filterBindings(first: $first, after: $after) {
    path
    proposed
  }
}
    `) as unknown as TypedDocumentString<ConsoleBindingsQuery, ConsoleBindingsQueryVariables>;
export const ConsoleCatalogFiltersDocument = new TypedDocumentString(`
    query ConsoleCatalogFilters {
  catalogFilters {
    slug
    name
    group {
      name
    }
  }
  filterBindings(first: 1) {
    path
    version
  }
}
    `) as unknown as TypedDocumentString<ConsoleCatalogFiltersQuery, ConsoleCatalogFiltersQueryVariables>;
export const ConsoleSectionFiltersDocument = new TypedDocumentString(`
    query ConsoleSectionFilters($path: String!) {
  section(path: $path) {
    filters {
      slug
      name
      group {
        name
      }
    }
    filtersTooltip
    filtersVersion
  }
}
    `) as unknown as TypedDocumentString<ConsoleSectionFiltersQuery, ConsoleSectionFiltersQueryVariables>;
export const ConsoleTokenCheckDocument = new TypedDocumentString(`
    query ConsoleTokenCheck {
  currency
}
    `) as unknown as TypedDocumentString<ConsoleTokenCheckQuery, ConsoleTokenCheckQueryVariables>;
export const ShopCurrencyDocument = new TypedDocumentString(`
    query ShopCurrency {
  currency
}
    `) as unknown as TypedDocumentString<ShopCurrencyQuery, ShopCurrencyQueryVariables>;