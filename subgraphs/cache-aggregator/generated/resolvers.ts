import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { AggregatedItemModel, SavedItemModel, PastSearchModel, ProductModel } from '../resolvers/models.js';
import type { CacheAggregatorContext } from '../context.js';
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

/** A list that is private to one account. */
export type AccountList =
  /** See `favourites`. */
  | 'FAVOURITES'
  /** See `recentlyViewed`. */
  | 'RECENTLY_VIEWED'
  /** See `searchHistory`. */
  | 'SEARCH_HISTORY';

/** The only refusal code is INVALID. */
export type AccountListPayload = {
  __typename?: 'AccountListPayload';
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** One thing, however many sources list it. */
export type AggregatedItem = {
  __typename?: 'AggregatedItem';
  /** Its GTIN, EAN or UPC. */
  barcode?: Maybe<Scalars['String']['output']>;
  /** Its maker. */
  brand?: Maybe<Scalars['String']['output']>;
  /** Null, never an error, when no upstream knows the item. */
  enrichment?: Maybe<Enrichment>;
  /** Finds the item again, through `aggregatedItem` and in account lists. */
  id: Scalars['ID']['output'];
  /** The address of a picture. */
  image?: Maybe<Scalars['String']['output']>;
  /** Where to get it, the cheapest first within each currency. */
  offers: Array<Offer>;
  /** Its name, as plain text. */
  title: Scalars['String']['output'];
  /** The year of release. */
  year?: Maybe<Scalars['Int']['output']>;
};

/** The merged answer of several sources. */
export type AggregatedResult = {
  __typename?: 'AggregatedResult';
  /** The best match first. */
  items: Array<AggregatedItem>;
  /** Where this page ends. */
  pageInfo: PageInfo;
  /** How each source answered. */
  sources: Array<SourceOutcome>;
  /** How many items there are on all pages. */
  totalCount: Scalars['Int']['output'];
};

/** Who may share a cached answer. */
export type CacheControlScope =
  /** Nobody. */
  | 'PRIVATE'
  /** Anyone. */
  | 'PUBLIC';

/** Where an answer was found. */
export type CacheLayer =
  /** A snapshot. */
  | 'DATABASE'
  /** This server's memory. */
  | 'MEMORY'
  /** The copy that all servers share. */
  | 'REDIS'
  /** The source itself. */
  | 'UPSTREAM';

/** Reads in one minute. */
export type CacheMinute = {
  __typename?: 'CacheMinute';
  /** The start of the minute. */
  at: Scalars['DateTime']['output'];
  /** Answered from a snapshot. */
  database: Scalars['Int']['output'];
  /** Not answered. */
  failed: Scalars['Int']['output'];
  /** Answered from memory. */
  memory: Scalars['Int']['output'];
  /** Answered from Redis. */
  redis: Scalars['Int']['output'];
  /** Answered by a source. */
  upstream: Scalars['Int']['output'];
};

/** Give exactly one field. */
export type CachePurgeInput = {
  /** One entry, as `SourceOutcome.key` shows it. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** Everything from this source. */
  source?: InputMaybe<Scalars['String']['input']>;
  /** `search`, `feed`, `enrichment`, `search:TEXT`, `feed:NAME`, or one of a source's own tags. */
  tag?: InputMaybe<Scalars['String']['input']>;
};

/** Refusal codes are INVALID, NOT_FOUND and EDGE_NOT_PURGED. */
export type CachePurgePayload = {
  __typename?: 'CachePurgePayload';
  /** How many snapshots were deleted. */
  purgedCount: Scalars['Int']['output'];
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** How the cache has done lately. A read is one source's part in one search, feed or enrichment. */
export type CacheStatistics = {
  __typename?: 'CacheStatistics';
  /** Reads that no layer could answer. */
  failedReads: Scalars['Int']['output'];
  /** Reads by the layer that answered them, the nearest first. */
  layers: Array<LayerStatistics>;
  /** What the answering server holds in memory. */
  memory: CacheUsage;
  /** What the database holds. */
  snapshots: CacheUsage;
  /** Every source, in the order of the sources file. */
  sources: Array<SourceHealth>;
  /** Reads that were answered with a stale copy. */
  staleReads: Scalars['Int']['output'];
  /** One point for each minute, the oldest first. */
  timeline: Array<CacheMinute>;
};

/** How full a layer is. */
export type CacheUsage = {
  __typename?: 'CacheUsage';
  /** Their size. */
  bytes: Scalars['Float']['output'];
  /** How many entries it holds. */
  entries: Scalars['Int']['output'];
  /** The size at which unused entries are evicted. */
  maxBytes: Scalars['Float']['output'];
};

/** What other sites know of an item or a product. */
export type Enrichment = {
  __typename?: 'Enrichment';
  /** The address of a picture. */
  image?: Maybe<Scalars['String']['output']>;
  /** On the site's own scale: see `ratingScale`. */
  rating?: Maybe<Scalars['Float']['output']>;
  /** The best rating there can be, such as 5 or 10. Null without a rating. */
  ratingScale?: Maybe<Scalars['Float']['output']>;
  /** A description, as plain text. */
  summary?: Maybe<Scalars['String']['output']>;
};

/** One playable part of a video. */
export type Episode = {
  __typename?: 'Episode';
  /** The player or mirror that it belongs to. */
  group?: Maybe<Scalars['String']['output']>;
  /** Its name, or its number when it has none. */
  title: Scalars['String']['output'];
  /** Where it plays. Always http or https. */
  url: Scalars['String']['output'];
};

/** The reads that one layer answered. */
export type LayerStatistics = {
  __typename?: 'LayerStatistics';
  /** Its share of the reads that reached it, from 0 to 1. */
  hitRate: Scalars['Float']['output'];
  /** The layer. */
  layer: CacheLayer;
  /** How many it answered. */
  reads: Scalars['Int']['output'];
  /** Its share of all reads, from 0 to 1. */
  share: Scalars['Float']['output'];
};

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
  /** Empties one of the caller's lists. */
  accountListClear: AccountListPayload;
  /** Forgets upstream data in every layer and on every server. Needs the operations permission. */
  cachePurge: CachePurgePayload;
  /** Keeps up to 1,000 favourites, then refuses with LIST_FULL. Adding one twice changes nothing. */
  favouriteAdd: SavedItemPayload;
  /** Removes a favourite, if it is there. */
  favouriteRemove: AccountListPayload;
  /** Moves a search to the top of `searchHistory`, which keeps the latest 100. */
  searchRecord: AccountListPayload;
  /** Removes a search, if it is there. */
  searchRemove: AccountListPayload;
  /** Moves a product or item to the top of `recentlyViewed`, which keeps the latest 200. */
  viewRecord: SavedItemPayload;
  /** Removes a view, if it is there. */
  viewRemove: AccountListPayload;
};


export type MutationAccountListClearArgs = {
  list: AccountList;
};


export type MutationCachePurgeArgs = {
  input: CachePurgeInput;
};


export type MutationFavouriteAddArgs = {
  target: SavedTargetInput;
};


export type MutationFavouriteRemoveArgs = {
  target: SavedTargetInput;
};


export type MutationSearchRecordArgs = {
  text: Scalars['String']['input'];
};


export type MutationSearchRemoveArgs = {
  text: Scalars['String']['input'];
};


export type MutationViewRecordArgs = {
  resume?: InputMaybe<ResumePositionInput>;
  target: SavedTargetInput;
};


export type MutationViewRemoveArgs = {
  target: SavedTargetInput;
};

/** One source's listing of an item. */
export type Offer = {
  __typename?: 'Offer';
  /** What can be played, for a video source. */
  episodes: Array<Episode>;
  /** Null when the source gives no price, or no currency. */
  price?: Maybe<Money>;
  /** The source's name. */
  source: Scalars['String']['output'];
  /** The item's page there. Always http or https. */
  url?: Maybe<Scalars['String']['output']>;
};

/** Where a page ends. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` to get the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether another page follows. */
  hasNextPage: Scalars['Boolean']['output'];
};

/** An entry in the search history. */
export type PastSearch = {
  __typename?: 'PastSearch';
  /** When it was last searched for. */
  searchedAt: Scalars['DateTime']['output'];
  /** As it was last typed. */
  text: Scalars['String']['output'];
};

/** One page of the search history. */
export type PastSearchPage = {
  __typename?: 'PastSearchPage';
  /** The latest first. */
  nodes: Array<PastSearch>;
  /** Where this page ends. */
  pageInfo: PageInfo;
  /** How many the whole list holds. */
  totalCount: Scalars['Int']['output'];
};

export type Product = {
  __typename?: 'Product';
  barcode?: Maybe<Scalars['String']['output']>;
  brand?: Maybe<Scalars['String']['output']>;
  /** Null, never an error, when no upstream knows the product or none has answered yet. */
  enrichment?: Maybe<Enrichment>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type Query = {
  __typename?: 'Query';
  /** An item from an earlier search or feed. Null when no stored list holds it any more. */
  aggregatedItem?: Maybe<AggregatedItem>;
  /** Asks every source at once, and answers by the deadline with what has arrived or was stored. */
  aggregatedSearch: AggregatedResult;
  /** Hit rates by layer and health by source, over all servers. Needs the operations permission. */
  cacheStatistics: CacheStatistics;
  /** The caller's favourite for one product or item, or null. Needs a token. */
  favourite?: Maybe<SavedItem>;
  /** The caller's favourites, the newest first. Needs a token. */
  favourites: SavedItemPage;
  /** A named list of recommendations. Null when no source declares the name. */
  feed?: Maybe<AggregatedResult>;
  /** The feeds that the sources declare. */
  feedNames: Array<Scalars['String']['output']>;
  /** The caller's last view of one product or item, or null. Needs a token. */
  lastView?: Maybe<SavedItem>;
  /** What the caller has viewed, the latest first. Needs a token. */
  recentlyViewed: SavedItemPage;
  /** What the caller has searched for, the latest first. Needs a token. */
  searchHistory: PastSearchPage;
};


export type QueryAggregatedItemArgs = {
  id: Scalars['ID']['input'];
};


export type QueryAggregatedSearchArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  text: Scalars['String']['input'];
};


export type QueryCacheStatisticsArgs = {
  minutes?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryFavouriteArgs = {
  target: SavedTargetInput;
};


export type QueryFavouritesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryFeedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
};


export type QueryLastViewArgs = {
  target: SavedTargetInput;
};


export type QueryRecentlyViewedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QuerySearchHistoryArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** How far someone got. */
export type ResumePosition = {
  __typename?: 'ResumePosition';
  /** The index in an offer's `episodes`. */
  episode?: Maybe<Scalars['Int']['output']>;
  /** Seconds from the start. */
  seconds: Scalars['Float']['output'];
};

/** How far someone got. */
export type ResumePositionInput = {
  /** The index in an offer's `episodes`. */
  episode?: InputMaybe<Scalars['Int']['input']>;
  /** Seconds from the start. */
  seconds: Scalars['Float']['input'];
};

/** A product or an aggregated item in an account list. */
export type SavedItem = {
  __typename?: 'SavedItem';
  /** The aggregated item, as it was when it was saved. */
  item?: Maybe<AggregatedItem>;
  /** Null for an aggregated item, and for a product that is gone or unpublished. */
  product?: Maybe<Product>;
  /** Set for a catalog product, even one that is gone. */
  productId?: Maybe<Scalars['ID']['output']>;
  /** Where to carry on. */
  resume?: Maybe<ResumePosition>;
  /** When it was added, or last viewed. */
  savedAt: Scalars['DateTime']['output'];
};

/** One page of favourites or views. */
export type SavedItemPage = {
  __typename?: 'SavedItemPage';
  /** The newest first. */
  nodes: Array<SavedItem>;
  /** Where this page ends. */
  pageInfo: PageInfo;
  /** How many the whole list holds. */
  totalCount: Scalars['Int']['output'];
};

/** Refusal codes are INVALID, NOT_FOUND and LIST_FULL. */
export type SavedItemPayload = {
  __typename?: 'SavedItemPayload';
  /** Null when refused. */
  entry?: Maybe<SavedItem>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** Give exactly one field. */
export type SavedTargetInput = {
  /** An aggregated item. */
  itemId?: InputMaybe<Scalars['ID']['input']>;
  /** A catalog product. */
  productId?: InputMaybe<Scalars['ID']['input']>;
};

/** Calls to one source. */
export type SourceHealth = {
  __typename?: 'SourceHealth';
  /** Requests sent. */
  calls: Scalars['Int']['output'];
  /** Requests that failed. */
  failures: Scalars['Int']['output'];
  /** Which of `search`, `feed` and `enrichment` it serves. */
  kinds: Array<Scalars['String']['output']>;
  /** The latest failure in the period. */
  lastError?: Maybe<Scalars['String']['output']>;
  /** When that failure happened. */
  lastErrorAt?: Maybe<Scalars['DateTime']['output']>;
  /** The mean time of a request. Null when there was none. */
  meanLatencyMs?: Maybe<Scalars['Float']['output']>;
  /** The source's name. */
  name: Scalars['String']['output'];
  /** When a paused source is tried again. */
  pausedUntil?: Maybe<Scalars['DateTime']['output']>;
  /** How it is doing now. */
  status: SourceStatus;
  /** One point for each minute, the oldest first. */
  timeline: Array<SourceMinute>;
};

/** Calls to one source in one minute. */
export type SourceMinute = {
  __typename?: 'SourceMinute';
  /** The start of the minute. */
  at: Scalars['DateTime']['output'];
  /** Requests sent. */
  calls: Scalars['Int']['output'];
  /** Requests that failed. */
  failures: Scalars['Int']['output'];
};

/** `layer` and `fetchedAt` are null when the source failed and nothing was stored. */
export type SourceOutcome = {
  __typename?: 'SourceOutcome';
  /** When the source last gave or confirmed these items. */
  fetchedAt?: Maybe<Scalars['DateTime']['output']>;
  /** The entry's key, for `cachePurge`. */
  key: Scalars['String']['output'];
  /** Where its items came from. */
  layer?: Maybe<CacheLayer>;
  /** The source's name. */
  name: Scalars['String']['output'];
  /** True when the copy is past its lifetime and has not been refreshed yet. */
  stale: Scalars['Boolean']['output'];
};

/** How a source is doing. */
export type SourceStatus =
  /** Its last call failed, or more than one in ten did. */
  | 'DEGRADED'
  /** Its last call worked, and at most one in ten failed. */
  | 'HEALTHY'
  /** It was not called in the period. */
  | 'IDLE'
  /** It is not being called: it kept failing, or asked for a pause. */
  | 'PAUSED';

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
  Product: Product;
};

/** Mapping of federation reference types */
export type FederationReferenceTypes = {
  Product:
    ( { __typename: 'Product' }
    & GraphQLRecursivePick<FederationTypes['Product'], {"id":true}>
    & ( Record<PropertyKey, never>
        | GraphQLRecursivePick<FederationTypes['Product'], {"name":true,"brand":true,"barcode":true}> ) );
};



/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  AccountList: AccountList;
  AccountListPayload: ResolverTypeWrapper<AccountListPayload>;
  AggregatedItem: ResolverTypeWrapper<AggregatedItemModel>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  AggregatedResult: ResolverTypeWrapper<Omit<AggregatedResult, 'items'> & { items: Array<ResolversTypes['AggregatedItem']> }>;
  CacheControlScope: CacheControlScope;
  CacheLayer: CacheLayer;
  CacheMinute: ResolverTypeWrapper<CacheMinute>;
  CachePurgeInput: CachePurgeInput;
  CachePurgePayload: ResolverTypeWrapper<CachePurgePayload>;
  CacheStatistics: ResolverTypeWrapper<CacheStatistics>;
  CacheUsage: ResolverTypeWrapper<CacheUsage>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  Enrichment: ResolverTypeWrapper<Enrichment>;
  Episode: ResolverTypeWrapper<Episode>;
  LayerStatistics: ResolverTypeWrapper<LayerStatistics>;
  Money: ResolverTypeWrapper<Money>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Offer: ResolverTypeWrapper<Offer>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  PastSearch: ResolverTypeWrapper<PastSearchModel>;
  PastSearchPage: ResolverTypeWrapper<Omit<PastSearchPage, 'nodes'> & { nodes: Array<ResolversTypes['PastSearch']> }>;
  Product: ResolverTypeWrapper<ProductModel>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  ResumePosition: ResolverTypeWrapper<ResumePosition>;
  ResumePositionInput: ResumePositionInput;
  SavedItem: ResolverTypeWrapper<SavedItemModel>;
  SavedItemPage: ResolverTypeWrapper<Omit<SavedItemPage, 'nodes'> & { nodes: Array<ResolversTypes['SavedItem']> }>;
  SavedItemPayload: ResolverTypeWrapper<Omit<SavedItemPayload, 'entry'> & { entry?: Maybe<ResolversTypes['SavedItem']> }>;
  SavedTargetInput: SavedTargetInput;
  SourceHealth: ResolverTypeWrapper<SourceHealth>;
  SourceMinute: ResolverTypeWrapper<SourceMinute>;
  SourceOutcome: ResolverTypeWrapper<SourceOutcome>;
  SourceStatus: SourceStatus;
  UserError: ResolverTypeWrapper<UserError>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  AccountListPayload: AccountListPayload;
  AggregatedItem: AggregatedItemModel;
  String: Scalars['String']['output'];
  ID: Scalars['ID']['output'];
  AggregatedResult: Omit<AggregatedResult, 'items'> & { items: Array<ResolversParentTypes['AggregatedItem']> };
  CacheMinute: CacheMinute;
  CachePurgeInput: CachePurgeInput;
  CachePurgePayload: CachePurgePayload;
  CacheStatistics: CacheStatistics;
  CacheUsage: CacheUsage;
  Float: Scalars['Float']['output'];
  DateTime: Scalars['DateTime']['output'];
  Decimal: Scalars['Decimal']['output'];
  Enrichment: Enrichment;
  Episode: Episode;
  LayerStatistics: LayerStatistics;
  Money: Money;
  Mutation: Record<PropertyKey, never>;
  Offer: Offer;
  PageInfo: PageInfo;
  PastSearch: PastSearchModel;
  PastSearchPage: Omit<PastSearchPage, 'nodes'> & { nodes: Array<ResolversParentTypes['PastSearch']> };
  Product: ProductModel;
  Query: Record<PropertyKey, never>;
  ResumePosition: ResumePosition;
  ResumePositionInput: ResumePositionInput;
  SavedItem: SavedItemModel;
  SavedItemPage: Omit<SavedItemPage, 'nodes'> & { nodes: Array<ResolversParentTypes['SavedItem']> };
  SavedItemPayload: Omit<SavedItemPayload, 'entry'> & { entry?: Maybe<ResolversParentTypes['SavedItem']> };
  SavedTargetInput: SavedTargetInput;
  SourceHealth: SourceHealth;
  SourceMinute: SourceMinute;
  SourceOutcome: SourceOutcome;
  UserError: UserError;
  Int: Scalars['Int']['output'];
  Boolean: Scalars['Boolean']['output'];
};

export type CacheControlDirectiveArgs = {
  maxAge?: Maybe<Scalars['Int']['input']>;
  scope?: Maybe<CacheControlScope>;
  staleAllowed?: Maybe<Scalars['Boolean']['input']>;
};

export type CacheControlDirectiveResolver<Result, Parent, ContextType = CacheAggregatorContext, Args = CacheControlDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AccountListPayloadResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['AccountListPayload'] = ResolversParentTypes['AccountListPayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type AggregatedItemResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['AggregatedItem'] = ResolversParentTypes['AggregatedItem']> = {
  barcode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  brand?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  enrichment?: Resolver<Maybe<ResolversTypes['Enrichment']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  offers?: Resolver<Array<ResolversTypes['Offer']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  year?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type AggregatedResultResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['AggregatedResult'] = ResolversParentTypes['AggregatedResult']> = {
  items?: Resolver<Array<ResolversTypes['AggregatedItem']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['SourceOutcome']>, ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CacheMinuteResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['CacheMinute'] = ResolversParentTypes['CacheMinute']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  database?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  redis?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  upstream?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CachePurgePayloadResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['CachePurgePayload'] = ResolversParentTypes['CachePurgePayload']> = {
  purgedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type CacheStatisticsResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['CacheStatistics'] = ResolversParentTypes['CacheStatistics']> = {
  failedReads?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  layers?: Resolver<Array<ResolversTypes['LayerStatistics']>, ParentType, ContextType>;
  memory?: Resolver<ResolversTypes['CacheUsage'], ParentType, ContextType>;
  snapshots?: Resolver<ResolversTypes['CacheUsage'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['SourceHealth']>, ParentType, ContextType>;
  staleReads?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  timeline?: Resolver<Array<ResolversTypes['CacheMinute']>, ParentType, ContextType>;
};

export type CacheUsageResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['CacheUsage'] = ResolversParentTypes['CacheUsage']> = {
  bytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  entries?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  maxBytes?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type EnrichmentResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Enrichment'] = ResolversParentTypes['Enrichment']> = {
  image?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  rating?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  ratingScale?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  summary?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type EpisodeResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Episode'] = ResolversParentTypes['Episode']> = {
  group?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  title?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type LayerStatisticsResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['LayerStatistics'] = ResolversParentTypes['LayerStatistics']> = {
  hitRate?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  layer?: Resolver<ResolversTypes['CacheLayer'], ParentType, ContextType>;
  reads?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  share?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  accountListClear?: Resolver<ResolversTypes['AccountListPayload'], ParentType, ContextType, RequireFields<MutationAccountListClearArgs, 'list'>>;
  cachePurge?: Resolver<ResolversTypes['CachePurgePayload'], ParentType, ContextType, RequireFields<MutationCachePurgeArgs, 'input'>>;
  favouriteAdd?: Resolver<ResolversTypes['SavedItemPayload'], ParentType, ContextType, RequireFields<MutationFavouriteAddArgs, 'target'>>;
  favouriteRemove?: Resolver<ResolversTypes['AccountListPayload'], ParentType, ContextType, RequireFields<MutationFavouriteRemoveArgs, 'target'>>;
  searchRecord?: Resolver<ResolversTypes['AccountListPayload'], ParentType, ContextType, RequireFields<MutationSearchRecordArgs, 'text'>>;
  searchRemove?: Resolver<ResolversTypes['AccountListPayload'], ParentType, ContextType, RequireFields<MutationSearchRemoveArgs, 'text'>>;
  viewRecord?: Resolver<ResolversTypes['SavedItemPayload'], ParentType, ContextType, RequireFields<MutationViewRecordArgs, 'target'>>;
  viewRemove?: Resolver<ResolversTypes['AccountListPayload'], ParentType, ContextType, RequireFields<MutationViewRemoveArgs, 'target'>>;
};

export type OfferResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Offer'] = ResolversParentTypes['Offer']> = {
  episodes?: Resolver<Array<ResolversTypes['Episode']>, ParentType, ContextType>;
  price?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  source?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PastSearchResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['PastSearch'] = ResolversParentTypes['PastSearch']> = {
  searchedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PastSearchPageResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['PastSearchPage'] = ResolversParentTypes['PastSearchPage']> = {
  nodes?: Resolver<Array<ResolversTypes['PastSearch']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ProductResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Product'] = ResolversParentTypes['Product'], FederationReferenceType extends FederationReferenceTypes['Product'] = FederationReferenceTypes['Product']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Product']> | FederationReferenceType, FederationReferenceType, ContextType>;
  enrichment?: Resolver<Maybe<ResolversTypes['Enrichment']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  aggregatedItem?: Resolver<Maybe<ResolversTypes['AggregatedItem']>, ParentType, ContextType, RequireFields<QueryAggregatedItemArgs, 'id'>>;
  aggregatedSearch?: Resolver<ResolversTypes['AggregatedResult'], ParentType, ContextType, RequireFields<QueryAggregatedSearchArgs, 'first' | 'text'>>;
  cacheStatistics?: Resolver<ResolversTypes['CacheStatistics'], ParentType, ContextType, RequireFields<QueryCacheStatisticsArgs, 'minutes'>>;
  favourite?: Resolver<Maybe<ResolversTypes['SavedItem']>, ParentType, ContextType, RequireFields<QueryFavouriteArgs, 'target'>>;
  favourites?: Resolver<ResolversTypes['SavedItemPage'], ParentType, ContextType, RequireFields<QueryFavouritesArgs, 'first'>>;
  feed?: Resolver<Maybe<ResolversTypes['AggregatedResult']>, ParentType, ContextType, RequireFields<QueryFeedArgs, 'first' | 'name'>>;
  feedNames?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  lastView?: Resolver<Maybe<ResolversTypes['SavedItem']>, ParentType, ContextType, RequireFields<QueryLastViewArgs, 'target'>>;
  recentlyViewed?: Resolver<ResolversTypes['SavedItemPage'], ParentType, ContextType, RequireFields<QueryRecentlyViewedArgs, 'first'>>;
  searchHistory?: Resolver<ResolversTypes['PastSearchPage'], ParentType, ContextType, RequireFields<QuerySearchHistoryArgs, 'first'>>;
};

export type ResumePositionResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['ResumePosition'] = ResolversParentTypes['ResumePosition']> = {
  episode?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  seconds?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type SavedItemResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SavedItem'] = ResolversParentTypes['SavedItem']> = {
  item?: Resolver<Maybe<ResolversTypes['AggregatedItem']>, ParentType, ContextType>;
  product?: Resolver<Maybe<ResolversTypes['Product']>, ParentType, ContextType>;
  productId?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  resume?: Resolver<Maybe<ResolversTypes['ResumePosition']>, ParentType, ContextType>;
  savedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type SavedItemPageResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SavedItemPage'] = ResolversParentTypes['SavedItemPage']> = {
  nodes?: Resolver<Array<ResolversTypes['SavedItem']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SavedItemPayloadResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SavedItemPayload'] = ResolversParentTypes['SavedItemPayload']> = {
  entry?: Resolver<Maybe<ResolversTypes['SavedItem']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SourceHealthResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SourceHealth'] = ResolversParentTypes['SourceHealth']> = {
  calls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  kinds?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  lastError?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  lastErrorAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  meanLatencyMs?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  pausedUntil?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['SourceStatus'], ParentType, ContextType>;
  timeline?: Resolver<Array<ResolversTypes['SourceMinute']>, ParentType, ContextType>;
};

export type SourceMinuteResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SourceMinute'] = ResolversParentTypes['SourceMinute']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  calls?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type SourceOutcomeResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['SourceOutcome'] = ResolversParentTypes['SourceOutcome']> = {
  fetchedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  key?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  layer?: Resolver<Maybe<ResolversTypes['CacheLayer']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  stale?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type UserErrorResolvers<ContextType = CacheAggregatorContext, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  field?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = CacheAggregatorContext> = {
  AccountListPayload?: AccountListPayloadResolvers<ContextType>;
  AggregatedItem?: AggregatedItemResolvers<ContextType>;
  AggregatedResult?: AggregatedResultResolvers<ContextType>;
  CacheMinute?: CacheMinuteResolvers<ContextType>;
  CachePurgePayload?: CachePurgePayloadResolvers<ContextType>;
  CacheStatistics?: CacheStatisticsResolvers<ContextType>;
  CacheUsage?: CacheUsageResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Decimal?: GraphQLScalarType;
  Enrichment?: EnrichmentResolvers<ContextType>;
  Episode?: EpisodeResolvers<ContextType>;
  LayerStatistics?: LayerStatisticsResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Offer?: OfferResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  PastSearch?: PastSearchResolvers<ContextType>;
  PastSearchPage?: PastSearchPageResolvers<ContextType>;
  Product?: ProductResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  ResumePosition?: ResumePositionResolvers<ContextType>;
  SavedItem?: SavedItemResolvers<ContextType>;
  SavedItemPage?: SavedItemPageResolvers<ContextType>;
  SavedItemPayload?: SavedItemPayloadResolvers<ContextType>;
  SourceHealth?: SourceHealthResolvers<ContextType>;
  SourceMinute?: SourceMinuteResolvers<ContextType>;
  SourceOutcome?: SourceOutcomeResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = CacheAggregatorContext> = {
  cacheControl?: CacheControlDirectiveResolver<any, any, ContextType>;
};
