import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { FilterModel, FilterValueModel, FilterGroupModel, FilterBindingModel, SectionModel } from '../resolvers/models.js';
import type { FilterSettingsContext } from '../context.js';
export type Maybe<T> = T | null | undefined;
export type InputMaybe<T> = T | null | undefined;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant in ISO 8601 with an offset, such as `2027-01-31T09:00:00Z`. */
  DateTime: { input: Date; output: Date | string; }
  /** An exact decimal. Sent as a string; a number or a string is accepted. */
  Decimal: { input: string; output: string | number; }
  _FieldSet: { input: unknown; output: unknown; }
};

/** Who may share a cached answer. */
export type CacheControlScope =
  /** Nobody. */
  | 'PRIVATE'
  /** Anyone. */
  | 'PUBLIC';

/** One way to narrow a listing. */
export type Filter = {
  __typename?: 'Filter';
  /** The attribute that gives its range or its values. Null when rules give them. */
  attribute?: Maybe<Scalars['String']['output']>;
  /** The sections that list it among their own filters. */
  bindings: Array<FilterBinding>;
  /** The reason, when the status is FAILED. */
  failure?: Maybe<Scalars['String']['output']>;
  /** The heading that it stands under. */
  group?: Maybe<FilterGroup>;
  /** Its versions, newest first. */
  history: Array<FilterVersion>;
  /** The filter's id. */
  id: Scalars['ID']['output'];
  /** How a shopper uses it. */
  kind: FilterKind;
  /** The title that shoppers see. */
  name: Scalars['String']['output'];
  /** Its place in `filters`; lower comes first. A section orders its own panel. */
  position: Scalars['Int']['output'];
  /** True when an import made it and nobody has saved it since. */
  proposed: Scalars['Boolean']['output'];
  /** Names the filter in `browse` and in addresses. */
  slug: Scalars['String']['output'];
  /** PROCESSED once listings reflect the last save. */
  status: IndexStatus;
  /** Help for shoppers, as plain text. */
  tooltip?: Maybe<Scalars['String']['output']>;
  /** What a range is measured in, such as `cm`. */
  unit?: Maybe<Scalars['String']['output']>;
  /** The labels, tooltips and swatches set on its attribute's values. */
  valueDetails: Array<FilterValueDetails>;
  /** Its rule values in order, or its attribute's values alphabetically. */
  values: Array<FilterValue>;
  /** Grows by one with each save. Pass it as `expectedVersion`. */
  version: Scalars['Int']['output'];
};


/** One way to narrow a listing. */
export type FilterBindingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** One way to narrow a listing. */
export type FilterHistoryArgs = {
  before?: InputMaybe<Scalars['Int']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** One way to narrow a listing. */
export type FilterValuesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};

/** The filters that one section, or the whole catalog, has of its own. */
export type FilterBinding = {
  __typename?: 'FilterBinding';
  /** In panel order. */
  filters: Array<Filter>;
  /** The section's slug path. Empty for the whole catalog. */
  path: Scalars['String']['output'];
  /** True when imports made it. Proposed filters add to the inherited ones. */
  proposed: Scalars['Boolean']['output'];
  /** Help for the whole panel. */
  tooltip?: Maybe<Scalars['String']['output']>;
  /** Pass it to `sectionFiltersSet` as `expectedVersion`. */
  version: Scalars['Int']['output'];
};

/** A heading in the filter panel. */
export type FilterGroup = {
  __typename?: 'FilterGroup';
  /** The group's id. */
  id: Scalars['ID']['output'];
  /** The heading. */
  name: Scalars['String']['output'];
  /** Lower comes first. */
  position: Scalars['Int']['output'];
  /** Names the group in mutations. */
  slug: Scalars['String']['output'];
  /** Help for shoppers, as plain text. */
  tooltip?: Maybe<Scalars['String']['output']>;
};

/** A heading in the filter panel. */
export type FilterGroupSaveInput = {
  /** The heading. */
  name: Scalars['String']['input'];
  /** Lower comes first. Left out, it stays as it was, and a new group comes last. */
  position?: InputMaybe<Scalars['Int']['input']>;
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: Scalars['String']['input'];
  /** Help for shoppers. Left out, it stays as it was. */
  tooltip?: InputMaybe<Scalars['String']['input']>;
};

/** The outcome of saving a group. */
export type FilterGroupSavePayload = {
  __typename?: 'FilterGroupSavePayload';
  /** Null when refused. */
  group?: Maybe<FilterGroup>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** How a shopper uses a filter. */
export type FilterKind =
  /** By choosing among its values. */
  | 'CHECKBOX'
  /** By bounding a number. */
  | 'RANGE';

/** A page of filters. */
export type FilterPage = {
  __typename?: 'FilterPage';
  /** The filters on this page. */
  nodes: Array<Filter>;
  /** Where this page ends. */
  pageInfo: PageInfo;
  /** On all pages. */
  totalCount: Scalars['Int']['output'];
};

/**
 * A range filter names an `attribute`, which may be `price`. A checkbox filter has rule `values`, or
 * one value for each distinct value of `attribute`. When `group`, `tooltip`, `unit`, `position` or
 * `valueDetails` is left out it stays as it was, and null clears it.
 */
export type FilterSaveInput = {
  /** The attribute that gives its range or its values. */
  attribute?: InputMaybe<Scalars['String']['input']>;
  /** When given, any other current version is refused with VERSION_OUTDATED. 0 means a new filter. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  /** The slug of its group. */
  group?: InputMaybe<Scalars['String']['input']>;
  /** How a shopper uses it. */
  kind: FilterKind;
  /** The title that shoppers see. */
  name: Scalars['String']['input'];
  /** Its place in `filters`. A new filter comes last. */
  position?: InputMaybe<Scalars['Int']['input']>;
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: Scalars['String']['input'];
  /** Help for shoppers, as plain text. */
  tooltip?: InputMaybe<Scalars['String']['input']>;
  /** What a range is measured in. */
  unit?: InputMaybe<Scalars['String']['input']>;
  /** How some of the attribute's values look. */
  valueDetails?: InputMaybe<Array<FilterValueDetailsInput>>;
  /** Its values, in display order. */
  values?: InputMaybe<Array<FilterValueInput>>;
};

/** The outcome of saving a filter. */
export type FilterSavePayload = {
  __typename?: 'FilterSavePayload';
  /** Null when refused. */
  filter?: Maybe<Filter>;
  /** Codes: INVALID_INPUT, INVALID_RULE, UNKNOWN_ATTRIBUTE, NOT_FOUND, VERSION_OUTDATED, LIMIT_EXCEEDED. */
  userErrors: Array<UserError>;
};

/** The outcome of applying a settings file. */
export type FilterSettingsApplyPayload = {
  __typename?: 'FilterSettingsApplyPayload';
  /** One line for each thing that changed, or would. */
  changes: Array<Scalars['String']['output']>;
  /** When there are any, nothing was changed. */
  userErrors: Array<UserError>;
  /** Attributes and sections that the file names and this shop lacks. A long list is cut short. */
  warnings: Array<Scalars['String']['output']>;
};

/** The outcome of a change that leaves nothing to show. */
export type FilterSettingsPayload = {
  __typename?: 'FilterSettingsPayload';
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** One choice of a checkbox filter. */
export type FilterValue = {
  __typename?: 'FilterValue';
  /** The value's id. */
  id: Scalars['ID']['output'];
  /** The text that shoppers see. */
  label: Scalars['String']['output'];
  /** The rule that picks its variants. Null for a value of an attribute. */
  rule?: Maybe<Scalars['String']['output']>;
  /** Names the value in `browse` and in addresses. */
  slug: Scalars['String']['output'];
  /** A colour to show beside the label, as `#rrggbb`. */
  swatch?: Maybe<Scalars['String']['output']>;
  /** Help for shoppers, as plain text. */
  tooltip?: Maybe<Scalars['String']['output']>;
};

/** How a value was set to look. */
export type FilterValueDetails = {
  __typename?: 'FilterValueDetails';
  /** Null leaves the catalog's spelling. */
  label?: Maybe<Scalars['String']['output']>;
  /** The value's slug. */
  slug: Scalars['String']['output'];
  /** As `#rrggbb`. */
  swatch?: Maybe<Scalars['String']['output']>;
  /** Help for shoppers. */
  tooltip?: Maybe<Scalars['String']['output']>;
};

/** How one value of an attribute looks. */
export type FilterValueDetailsInput = {
  /** Replaces the catalog's spelling. */
  label?: InputMaybe<Scalars['String']['input']>;
  /** The value's slug. */
  slug: Scalars['String']['input'];
  /** A colour, as `#rrggbb` or `#rgb`. */
  swatch?: InputMaybe<Scalars['String']['input']>;
  /** Help for shoppers, as plain text. */
  tooltip?: InputMaybe<Scalars['String']['input']>;
};

/** A value that a rule defines. */
export type FilterValueInput = {
  /** The text that shoppers see. */
  label: Scalars['String']['input'];
  /** Picks the variants that have this value. */
  rule: Scalars['String']['input'];
  /** Letters and digits of any script, with `-`, `_`, `.` or `~`. */
  slug: Scalars['String']['input'];
  /** A colour, as `#rrggbb` or `#rgb`. */
  swatch?: InputMaybe<Scalars['String']['input']>;
  /** Help for shoppers, as plain text. */
  tooltip?: InputMaybe<Scalars['String']['input']>;
};

/** A filter as one save left it. */
export type FilterVersion = {
  __typename?: 'FilterVersion';
  /** The attribute, if it had one. */
  attribute?: Maybe<Scalars['String']['output']>;
  /** True when this version deleted the filter. */
  deleted: Scalars['Boolean']['output'];
  /** The kind. */
  kind: FilterKind;
  /** The title. */
  name: Scalars['String']['output'];
  /** When it was saved. */
  savedAt: Scalars['DateTime']['output'];
  /** The subject of the token that saved it, or else `import` or `section move`. */
  savedBy: Scalars['String']['output'];
  /** Its rule values. */
  values: Array<FilterVersionValue>;
  /** Pass it to `filterRestore`. */
  version: Scalars['Int']['output'];
};

/** A rule value in an earlier version. */
export type FilterVersionValue = {
  __typename?: 'FilterVersionValue';
  /** The label. */
  label: Scalars['String']['output'];
  /** The rule. */
  rule: Scalars['String']['output'];
  /** The slug. */
  slug: Scalars['String']['output'];
  /** The swatch. */
  swatch?: Maybe<Scalars['String']['output']>;
  /** The tooltip. */
  tooltip?: Maybe<Scalars['String']['output']>;
};

/** Whether listings reflect a filter's last save. */
export type IndexStatus =
  /** It could not be applied. `failure` says why. */
  | 'FAILED'
  /** They do. */
  | 'PROCESSED'
  /** Not yet. Listings still use the version before. */
  | 'PROCESSING';

/** An amount in a currency. */
export type Money = {
  __typename?: 'Money';
  /** In major units, such as `129.90`. */
  amount: Scalars['Decimal']['output'];
  /** The ISO 4217 code. */
  currency: Scalars['String']['output'];
};

export type Mutation = {
  __typename?: 'Mutation';
  /** Deletes a filter and takes it out of every section. Imports do not propose it again. */
  filterDelete: FilterSettingsPayload;
  /** Deletes a group. Its filters stay, with no group. */
  filterGroupDelete: FilterSettingsPayload;
  /** Creates a group, or replaces the one with this slug. */
  filterGroupSave: FilterGroupSavePayload;
  /** Saves an earlier version as the newest one. It also brings back a deleted filter. */
  filterRestore: FilterSavePayload;
  /** Creates a filter, or replaces the one with this slug. Bind it with `sectionFiltersSet` to show it. */
  filterSave: FilterSavePayload;
  /** Applies the text of `filterSettingsFile`, all of it or none. Applying it again changes nothing. */
  filterSettingsApply: FilterSettingsApplyPayload;
  /** Sets the filters of a section and of its subtree. */
  sectionFiltersSet: SectionFiltersSetPayload;
};


export type MutationFilterDeleteArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  slug: Scalars['String']['input'];
};


export type MutationFilterGroupDeleteArgs = {
  slug: Scalars['String']['input'];
};


export type MutationFilterGroupSaveArgs = {
  input: FilterGroupSaveInput;
};


export type MutationFilterRestoreArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  slug: Scalars['String']['input'];
  version: Scalars['Int']['input'];
};


export type MutationFilterSaveArgs = {
  input: FilterSaveInput;
};


export type MutationFilterSettingsApplyArgs = {
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  file: Scalars['String']['input'];
  replace?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationSectionFiltersSetArgs = {
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  filters?: InputMaybe<Array<Scalars['String']['input']>>;
  section?: InputMaybe<Scalars['String']['input']>;
  tooltip?: InputMaybe<Scalars['String']['input']>;
};

/** Where a page ends. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` to get the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether another page follows. */
  hasNextPage: Scalars['Boolean']['output'];
};

export type Query = {
  __typename?: 'Query';
  /** The filters of the whole catalog, which sections inherit. */
  catalogFilters: Array<Filter>;
  /** A filter by its slug. */
  filter?: Maybe<Filter>;
  /** Every place that has filters of its own, by path, the whole catalog first. */
  filterBindings: Array<FilterBinding>;
  /** Every group, in order. */
  filterGroups: Array<FilterGroup>;
  /** All groups, filters and bindings as JSON text, in a stable order for version control. */
  filterSettingsFile: Scalars['String']['output'];
  /** Every filter, by `position` and then by slug. */
  filters: FilterPage;
  /** What could be typed at a place in a rule: attribute names, real values, sections and keywords. */
  ruleCompletions: RuleCompletions;
};


export type QueryFilterArgs = {
  slug: Scalars['String']['input'];
};


export type QueryFilterBindingsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryFiltersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  deleted?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryRuleCompletionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  rule: Scalars['String']['input'];
};

/** One choice. */
export type RuleCompletion = {
  __typename?: 'RuleCompletion';
  /** What sort of thing it is. */
  kind: RuleCompletionKind;
  /** What to show. */
  label: Scalars['String']['output'];
  /** What to insert, with any quotes or backticks that it needs. */
  text: Scalars['String']['output'];
};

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

/** Choices to put in place of a stretch of a rule. */
export type RuleCompletions = {
  __typename?: 'RuleCompletions';
  /** Where the stretch starts, in UTF-16 units. */
  from: Scalars['Int']['output'];
  /** Best first. */
  options: Array<RuleCompletion>;
  /** Where it ends. */
  to: Scalars['Int']['output'];
};

export type Section = {
  __typename?: 'Section';
  /** Its own filters, or those of the nearest ancestor that has some, in panel order. */
  filters?: Maybe<Array<Filter>>;
  /** Help for its filter panel, inherited with the filters. */
  filtersTooltip?: Maybe<Scalars['String']['output']>;
  /** Pass it to `sectionFiltersSet` as `expectedVersion`. */
  filtersVersion?: Maybe<Scalars['Int']['output']>;
  /** Whether it has filters of its own, rather than only inherited ones. */
  hasOwnFilters?: Maybe<Scalars['Boolean']['output']>;
  id: Scalars['ID']['output'];
};

/** The outcome of binding filters. */
export type SectionFiltersSetPayload = {
  __typename?: 'SectionFiltersSetPayload';
  /** Codes: INVALID_INPUT, NOT_FOUND, VERSION_OUTDATED. */
  userErrors: Array<UserError>;
};

export type Subscription = {
  __typename?: 'Subscription';
  /** A filter, each time it is saved or its status changes. A slow reader gets only the latest. */
  filterStatus: Filter;
};


export type SubscriptionFilterStatusArgs = {
  slug?: InputMaybe<Scalars['String']['input']>;
};

/** A refusal that the caller can act on. */
export type UserError = {
  __typename?: 'UserError';
  /** A stable name for the cause, such as `OUT_OF_STOCK`. */
  code: Scalars['String']['output'];
  /** The path to the input at fault. */
  field?: Maybe<Array<Scalars['String']['output']>>;
  /** The cause, for a person. */
  message: Scalars['String']['output'];
};



export type ResolverTypeWrapper<T> = Promise<T> | T;

export type ReferenceResolver<TResult, TReference, TContext> = (
      reference: TReference,
      context: TContext,
      info: GraphQLResolveInfo
    ) => Promise<TResult> | TResult;

      type ScalarCheck<T, S> = S extends true ? T : NullableCheck<T, S>;
      type NullableCheck<T, S> = Maybe<T> extends T ? Maybe<ListCheck<NonNullable<T>, S>> : ListCheck<T, S>;
      type ListCheck<T, S> = T extends (infer U)[] ? NullableCheck<U, S>[] : GraphQLRecursivePick<T, S>;
      export type GraphQLRecursivePick<T, S> = { [K in keyof T & keyof S]: ScalarCheck<T[K], S[K]> };
    

export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

/** Mapping of federation types */
export type FederationTypes = {
  Filter: Filter;
  FilterValue: FilterValue;
  Section: Section;
};

/** Mapping of federation reference types */
export type FederationReferenceTypes = {
  Filter:
    ( { __typename: 'Filter' }
    & GraphQLRecursivePick<FederationTypes['Filter'], {"id":true}> );
  FilterValue:
    ( { __typename: 'FilterValue' }
    & GraphQLRecursivePick<FederationTypes['FilterValue'], {"id":true}> );
  Section:
    ( { __typename: 'Section' }
    & GraphQLRecursivePick<FederationTypes['Section'], {"id":true}> );
};



/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  CacheControlScope: CacheControlScope;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  Filter: ResolverTypeWrapper<FilterModel>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  FilterBinding: ResolverTypeWrapper<FilterBindingModel>;
  FilterGroup: ResolverTypeWrapper<FilterGroupModel>;
  FilterGroupSaveInput: FilterGroupSaveInput;
  FilterGroupSavePayload: ResolverTypeWrapper<Omit<FilterGroupSavePayload, 'group'> & { group?: Maybe<ResolversTypes['FilterGroup']> }>;
  FilterKind: FilterKind;
  FilterPage: ResolverTypeWrapper<Omit<FilterPage, 'nodes'> & { nodes: Array<ResolversTypes['Filter']> }>;
  FilterSaveInput: FilterSaveInput;
  FilterSavePayload: ResolverTypeWrapper<Omit<FilterSavePayload, 'filter'> & { filter?: Maybe<ResolversTypes['Filter']> }>;
  FilterSettingsApplyPayload: ResolverTypeWrapper<FilterSettingsApplyPayload>;
  FilterSettingsPayload: ResolverTypeWrapper<FilterSettingsPayload>;
  FilterValue: ResolverTypeWrapper<FilterValueModel>;
  FilterValueDetails: ResolverTypeWrapper<FilterValueDetails>;
  FilterValueDetailsInput: FilterValueDetailsInput;
  FilterValueInput: FilterValueInput;
  FilterVersion: ResolverTypeWrapper<FilterVersion>;
  FilterVersionValue: ResolverTypeWrapper<FilterVersionValue>;
  IndexStatus: IndexStatus;
  Money: ResolverTypeWrapper<Money>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RuleCompletion: ResolverTypeWrapper<RuleCompletion>;
  RuleCompletionKind: RuleCompletionKind;
  RuleCompletions: ResolverTypeWrapper<RuleCompletions>;
  Section: ResolverTypeWrapper<SectionModel>;
  SectionFiltersSetPayload: ResolverTypeWrapper<SectionFiltersSetPayload>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  UserError: ResolverTypeWrapper<UserError>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  DateTime: Scalars['DateTime']['output'];
  Decimal: Scalars['Decimal']['output'];
  Filter: FilterModel;
  String: Scalars['String']['output'];
  ID: Scalars['ID']['output'];
  FilterBinding: FilterBindingModel;
  FilterGroup: FilterGroupModel;
  FilterGroupSaveInput: FilterGroupSaveInput;
  FilterGroupSavePayload: Omit<FilterGroupSavePayload, 'group'> & { group?: Maybe<ResolversParentTypes['FilterGroup']> };
  FilterPage: Omit<FilterPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Filter']> };
  FilterSaveInput: FilterSaveInput;
  FilterSavePayload: Omit<FilterSavePayload, 'filter'> & { filter?: Maybe<ResolversParentTypes['Filter']> };
  FilterSettingsApplyPayload: FilterSettingsApplyPayload;
  FilterSettingsPayload: FilterSettingsPayload;
  FilterValue: FilterValueModel;
  FilterValueDetails: FilterValueDetails;
  FilterValueDetailsInput: FilterValueDetailsInput;
  FilterValueInput: FilterValueInput;
  FilterVersion: FilterVersion;
  FilterVersionValue: FilterVersionValue;
  Money: Money;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Query: Record<PropertyKey, never>;
  RuleCompletion: RuleCompletion;
  RuleCompletions: RuleCompletions;
  Section: SectionModel;
  SectionFiltersSetPayload: SectionFiltersSetPayload;
  Subscription: Record<PropertyKey, never>;
  UserError: UserError;
  Int: Scalars['Int']['output'];
  Boolean: Scalars['Boolean']['output'];
};

export type CacheControlDirectiveArgs = {
  maxAge?: Maybe<Scalars['Int']['input']>;
  scope?: Maybe<CacheControlScope>;
  staleAllowed?: Maybe<Scalars['Boolean']['input']>;
};

export type CacheControlDirectiveResolver<Result, Parent, ContextType = FilterSettingsContext, Args = CacheControlDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type FilterResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Filter'] = ResolversParentTypes['Filter'], FederationReferenceType extends FederationReferenceTypes['Filter'] = FederationReferenceTypes['Filter']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Filter']> | FederationReferenceType, FederationReferenceType, ContextType>;
  attribute?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  bindings?: Resolver<Array<ResolversTypes['FilterBinding']>, ParentType, ContextType, RequireFields<FilterBindingsArgs, 'first'>>;
  failure?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  group?: Resolver<Maybe<ResolversTypes['FilterGroup']>, ParentType, ContextType>;
  history?: Resolver<Array<ResolversTypes['FilterVersion']>, ParentType, ContextType, RequireFields<FilterHistoryArgs, 'first'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['FilterKind'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  proposed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['IndexStatus'], ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  valueDetails?: Resolver<Array<ResolversTypes['FilterValueDetails']>, ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['FilterValue']>, ParentType, ContextType, RequireFields<FilterValuesArgs, 'first'>>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FilterBindingResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterBinding'] = ResolversParentTypes['FilterBinding']> = {
  filters?: Resolver<Array<ResolversTypes['Filter']>, ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  proposed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FilterGroupResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterGroup'] = ResolversParentTypes['FilterGroup']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FilterGroupSavePayloadResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterGroupSavePayload'] = ResolversParentTypes['FilterGroupSavePayload']> = {
  group?: Resolver<Maybe<ResolversTypes['FilterGroup']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type FilterPageResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterPage'] = ResolversParentTypes['FilterPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Filter']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FilterSavePayloadResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterSavePayload'] = ResolversParentTypes['FilterSavePayload']> = {
  filter?: Resolver<Maybe<ResolversTypes['Filter']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type FilterSettingsApplyPayloadResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterSettingsApplyPayload'] = ResolversParentTypes['FilterSettingsApplyPayload']> = {
  changes?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  warnings?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FilterSettingsPayloadResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterSettingsPayload'] = ResolversParentTypes['FilterSettingsPayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type FilterValueResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterValue'] = ResolversParentTypes['FilterValue'], FederationReferenceType extends FederationReferenceTypes['FilterValue'] = FederationReferenceTypes['FilterValue']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['FilterValue']> | FederationReferenceType, FederationReferenceType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rule?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  swatch?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FilterValueDetailsResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterValueDetails'] = ResolversParentTypes['FilterValueDetails']> = {
  label?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  swatch?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FilterVersionResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterVersion'] = ResolversParentTypes['FilterVersion']> = {
  attribute?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  deleted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['FilterKind'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  savedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  savedBy?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['FilterVersionValue']>, ParentType, ContextType>;
  version?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type FilterVersionValueResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['FilterVersionValue'] = ResolversParentTypes['FilterVersionValue']> = {
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rule?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  swatch?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  filterDelete?: Resolver<ResolversTypes['FilterSettingsPayload'], ParentType, ContextType, RequireFields<MutationFilterDeleteArgs, 'slug'>>;
  filterGroupDelete?: Resolver<ResolversTypes['FilterSettingsPayload'], ParentType, ContextType, RequireFields<MutationFilterGroupDeleteArgs, 'slug'>>;
  filterGroupSave?: Resolver<ResolversTypes['FilterGroupSavePayload'], ParentType, ContextType, RequireFields<MutationFilterGroupSaveArgs, 'input'>>;
  filterRestore?: Resolver<ResolversTypes['FilterSavePayload'], ParentType, ContextType, RequireFields<MutationFilterRestoreArgs, 'slug' | 'version'>>;
  filterSave?: Resolver<ResolversTypes['FilterSavePayload'], ParentType, ContextType, RequireFields<MutationFilterSaveArgs, 'input'>>;
  filterSettingsApply?: Resolver<ResolversTypes['FilterSettingsApplyPayload'], ParentType, ContextType, RequireFields<MutationFilterSettingsApplyArgs, 'dryRun' | 'file' | 'replace'>>;
  sectionFiltersSet?: Resolver<ResolversTypes['SectionFiltersSetPayload'], ParentType, ContextType, Partial<MutationSectionFiltersSetArgs>>;
};

export type PageInfoResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  catalogFilters?: Resolver<Array<ResolversTypes['Filter']>, ParentType, ContextType>;
  filter?: Resolver<Maybe<ResolversTypes['Filter']>, ParentType, ContextType, RequireFields<QueryFilterArgs, 'slug'>>;
  filterBindings?: Resolver<Array<ResolversTypes['FilterBinding']>, ParentType, ContextType, RequireFields<QueryFilterBindingsArgs, 'first'>>;
  filterGroups?: Resolver<Array<ResolversTypes['FilterGroup']>, ParentType, ContextType>;
  filterSettingsFile?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  filters?: Resolver<ResolversTypes['FilterPage'], ParentType, ContextType, RequireFields<QueryFiltersArgs, 'deleted' | 'first'>>;
  ruleCompletions?: Resolver<ResolversTypes['RuleCompletions'], ParentType, ContextType, RequireFields<QueryRuleCompletionsArgs, 'first' | 'rule'>>;
};

export type RuleCompletionResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['RuleCompletion'] = ResolversParentTypes['RuleCompletion']> = {
  kind?: Resolver<ResolversTypes['RuleCompletionKind'], ParentType, ContextType>;
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RuleCompletionsResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['RuleCompletions'] = ResolversParentTypes['RuleCompletions']> = {
  from?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  options?: Resolver<Array<ResolversTypes['RuleCompletion']>, ParentType, ContextType>;
  to?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SectionResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Section'] = ResolversParentTypes['Section'], FederationReferenceType extends FederationReferenceTypes['Section'] = FederationReferenceTypes['Section']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Section']> | FederationReferenceType, FederationReferenceType, ContextType>;
  filters?: Resolver<Maybe<Array<ResolversTypes['Filter']>>, ParentType, ContextType>;
  filtersTooltip?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  filtersVersion?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  hasOwnFilters?: Resolver<Maybe<ResolversTypes['Boolean']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type SectionFiltersSetPayloadResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['SectionFiltersSetPayload'] = ResolversParentTypes['SectionFiltersSetPayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  filterStatus?: SubscriptionResolver<ResolversTypes['Filter'], "filterStatus", ParentType, ContextType, Partial<SubscriptionFilterStatusArgs>>;
};

export type UserErrorResolvers<ContextType = FilterSettingsContext, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  field?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = FilterSettingsContext> = {
  DateTime?: GraphQLScalarType;
  Decimal?: GraphQLScalarType;
  Filter?: FilterResolvers<ContextType>;
  FilterBinding?: FilterBindingResolvers<ContextType>;
  FilterGroup?: FilterGroupResolvers<ContextType>;
  FilterGroupSavePayload?: FilterGroupSavePayloadResolvers<ContextType>;
  FilterPage?: FilterPageResolvers<ContextType>;
  FilterSavePayload?: FilterSavePayloadResolvers<ContextType>;
  FilterSettingsApplyPayload?: FilterSettingsApplyPayloadResolvers<ContextType>;
  FilterSettingsPayload?: FilterSettingsPayloadResolvers<ContextType>;
  FilterValue?: FilterValueResolvers<ContextType>;
  FilterValueDetails?: FilterValueDetailsResolvers<ContextType>;
  FilterVersion?: FilterVersionResolvers<ContextType>;
  FilterVersionValue?: FilterVersionValueResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RuleCompletion?: RuleCompletionResolvers<ContextType>;
  RuleCompletions?: RuleCompletionsResolvers<ContextType>;
  Section?: SectionResolvers<ContextType>;
  SectionFiltersSetPayload?: SectionFiltersSetPayloadResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = FilterSettingsContext> = {
  cacheControl?: CacheControlDirectiveResolver<any, any, ContextType>;
};
