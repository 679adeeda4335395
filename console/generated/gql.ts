/* eslint-disable */
import * as types from './graphql';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n": typeof types.ConsoleExplainDocument,
    "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n": typeof types.ConsoleListingDocument,
    "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n": typeof types.ConsoleProductChoicesDocument,
    "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n": typeof types.ConsoleAttributeValuesDocument,
    "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n": typeof types.ConsoleFilterDocument,
    "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug } userErrors { message } }\n  }\n": typeof types.ConsoleFilterSaveDocument,
    "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n": typeof types.ConsoleFilterDeleteDocument,
    "query ConsoleGroups { filterGroups { slug name tooltip } }": typeof types.ConsoleGroupsDocument,
    "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n": typeof types.ConsoleGroupSaveDocument,
    "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n": typeof types.ConsoleGroupDeleteDocument,
    "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n": typeof types.ConsoleFilterHistoryDocument,
    "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n": typeof types.ConsoleFilterRestoreDocument,
    "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ConsoleFiltersDocument,
    "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n": typeof types.ConsoleAttributesDocument,
    "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n": typeof types.ConsoleFilterStatusDocument,
    "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n": typeof types.ConsoleRuleCompletionsDocument,
    "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n": typeof types.ConsoleRulePreviewDocument,
    "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n": typeof types.ConsoleUncoveredDocument,
    "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n": typeof types.ConsoleFilterChoicesDocument,
    "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n": typeof types.ConsoleBindDocument,
    "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n": typeof types.ConsoleSectionsDocument,
    "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n": typeof types.ConsoleBindingsDocument,
    "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n": typeof types.ConsoleCatalogFiltersDocument,
    "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n": typeof types.ConsoleSectionFiltersDocument,
    "query ConsoleTokenCheck { currency }": typeof types.ConsoleTokenCheckDocument,
    "query ShopCurrency { currency }": typeof types.ShopCurrencyDocument,
};
const documents: Documents = {
    "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n": types.ConsoleExplainDocument,
    "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n": types.ConsoleListingDocument,
    "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n": types.ConsoleProductChoicesDocument,
    "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n": types.ConsoleAttributeValuesDocument,
    "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n": types.ConsoleFilterDocument,
    "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug } userErrors { message } }\n  }\n": types.ConsoleFilterSaveDocument,
    "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n": types.ConsoleFilterDeleteDocument,
    "query ConsoleGroups { filterGroups { slug name tooltip } }": types.ConsoleGroupsDocument,
    "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n": types.ConsoleGroupSaveDocument,
    "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n": types.ConsoleGroupDeleteDocument,
    "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n": types.ConsoleFilterHistoryDocument,
    "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n": types.ConsoleFilterRestoreDocument,
    "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ConsoleFiltersDocument,
    "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n": types.ConsoleAttributesDocument,
    "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n": types.ConsoleFilterStatusDocument,
    "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n": types.ConsoleRuleCompletionsDocument,
    "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n": types.ConsoleRulePreviewDocument,
    "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n": types.ConsoleUncoveredDocument,
    "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n": types.ConsoleFilterChoicesDocument,
    "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n": types.ConsoleBindDocument,
    "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n": types.ConsoleSectionsDocument,
    "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n": types.ConsoleBindingsDocument,
    "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n": types.ConsoleCatalogFiltersDocument,
    "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n": types.ConsoleSectionFiltersDocument,
    "query ConsoleTokenCheck { currency }": types.ConsoleTokenCheckDocument,
    "query ShopCurrency { currency }": types.ShopCurrencyDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {\n    explain(productId: $productId, section: $section, search: $search, filters: $filters, inStock: $inStock) {\n      listed\n      steps {\n        passed message\n        filter { slug name }\n        value { slug label rule }\n        clauses { text line column actual }\n      }\n    }\n  }\n"): typeof import('./graphql').ConsoleExplainDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleListing($path: String!) {\n    listingAt(path: $path, first: 0) {\n      totalCount\n      section { name }\n      selection { section search inStock filters { filter values min max } }\n    }\n  }\n"): typeof import('./graphql').ConsoleListingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleProductChoices($search: String) { products(search: $search, first: 8) { nodes { id name } } }\n"): typeof import('./graphql').ConsoleProductChoicesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleAttributeValues($slug: String!, $search: String, $first: Int!) {\n    filter(slug: $slug) { values(search: $search, first: $first) { slug label } }\n  }\n"): typeof import('./graphql').ConsoleAttributeValuesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilter($slug: String!) {\n    filter(slug: $slug) {\n      slug name kind attribute tooltip unit status failure version\n      group { slug }\n      values { slug label rule tooltip swatch }\n      valueDetails { slug label tooltip swatch }\n      bindings(first: 1) { path }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterSave($input: FilterSaveInput!) {\n    filterSave(input: $input) { filter { slug } userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleFilterSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterDelete($slug: String!, $expectedVersion: Int!) {\n    filterDelete(slug: $slug, expectedVersion: $expectedVersion) { userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleFilterDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ConsoleGroups { filterGroups { slug name tooltip } }"): typeof import('./graphql').ConsoleGroupsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleGroupSave($input: FilterGroupSaveInput!) {\n    filterGroupSave(input: $input) { userErrors { message } }\n  }\n"): typeof import('./graphql').ConsoleGroupSaveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleGroupDelete($slug: String!) { filterGroupDelete(slug: $slug) { userErrors { message } } }\n"): typeof import('./graphql').ConsoleGroupDeleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilterHistory($slug: String!, $first: Int!, $before: Int) {\n    filter(slug: $slug) {\n      history(first: $first, before: $before) {\n        version savedAt savedBy deleted name attribute\n        values { slug label rule }\n      }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterHistoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleFilterRestore($slug: String!, $version: Int!, $expectedVersion: Int) {\n    filterRestore(slug: $slug, version: $version, expectedVersion: $expectedVersion) {\n      userErrors { message }\n    }\n  }\n"): typeof import('./graphql').ConsoleFilterRestoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilters($search: String, $deleted: Boolean, $after: String) {\n    filters(search: $search, deleted: $deleted, first: 50, after: $after) {\n      nodes {\n        slug name kind attribute status proposed version\n        group { name }\n        bindings(first: 3) { path }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql').ConsoleFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleAttributes($search: String) { attributes(search: $search, first: 50) { name } }\n"): typeof import('./graphql').ConsoleAttributesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription ConsoleFilterStatus($slug: String) { filterStatus(slug: $slug) { status } }\n"): typeof import('./graphql').ConsoleFilterStatusDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleRuleCompletions($rule: String!, $offset: Int!) {\n    ruleCompletions(rule: $rule, offset: $offset) { from to options { label text kind } }\n  }\n"): typeof import('./graphql').ConsoleRuleCompletionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleRulePreview($rule: String!, $filter: String, $value: String) {\n    rulePreview(rule: $rule, filter: $filter, value: $value) {\n      matchCount\n      sample(first: 6) { id name images }\n      problems { message line column length suggestion }\n      joining { count sample(first: 3) { id name images } }\n      leaving { count sample(first: 3) { id name images } }\n    }\n  }\n"): typeof import('./graphql').ConsoleRulePreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleUncovered($rules: [String!]!) {\n    uncoveredValues(rules: $rules) {\n      productCount\n      values(first: 20) { attribute value productCount }\n    }\n  }\n"): typeof import('./graphql').ConsoleUncoveredDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleFilterChoices($search: String) {\n    filters(search: $search, first: 250) { nodes { slug name group { name } } }\n  }\n"): typeof import('./graphql').ConsoleFilterChoicesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConsoleBind($section: String, $filters: [String!], $tooltip: String, $version: Int) {\n    sectionFiltersSet(section: $section, filters: $filters, tooltip: $tooltip, expectedVersion: $version) {\n      userErrors { message }\n    }\n  }\n"): typeof import('./graphql').ConsoleBindDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleSections($first: Int!, $after: String) {\n    sectionList(first: $first, after: $after) { nodes { name path } pageInfo { hasNextPage endCursor } }\n  }\n"): typeof import('./graphql').ConsoleSectionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleBindings($first: Int!, $after: String) {\n    filterBindings(first: $first, after: $after) { path proposed }\n  }\n"): typeof import('./graphql').ConsoleBindingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleCatalogFilters {\n    catalogFilters { slug name group { name } }\n    filterBindings(first: 1) { path version }\n  }\n"): typeof import('./graphql').ConsoleCatalogFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConsoleSectionFilters($path: String!) {\n    section(path: $path) { filters { slug name group { name } } filtersTooltip filtersVersion }\n  }\n"): typeof import('./graphql').ConsoleSectionFiltersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ConsoleTokenCheck { currency }"): typeof import('./graphql').ConsoleTokenCheckDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ShopCurrency { currency }"): typeof import('./graphql').ShopCurrencyDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
