import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { PartnerKeyModel, AuditEntryModel, DeadLetterModel } from '../resolvers/models.js';
import type { OperationsContext } from '../context.js';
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

/** One mutation or upload by an admin or a member of staff. */
export type AuditEntry = {
  __typename?: 'AuditEntry';
  /** The mutation's name, or an upload's method and path. */
  action: Scalars['String']['output'];
  /** The address that it came from. */
  address: Scalars['String']['output'];
  /** Its arguments as JSON, without secrets, cut at 10,000 characters. */
  arguments: Scalars['String']['output'];
  /** When it began. */
  at: Scalars['DateTime']['output'];
  /** Rises with time. */
  id: Scalars['ID']['output'];
  /** How it ended. */
  outcome: AuditOutcome;
  /** The id that its request has in the logs. */
  requestId: Scalars['String']['output'];
  /** The role of the token. */
  role: Scalars['String']['output'];
  /** The subject of the token. */
  subject: Scalars['String']['output'];
};

/** A page of the audit log. */
export type AuditEntryPage = {
  __typename?: 'AuditEntryPage';
  /** The entries. */
  nodes: Array<AuditEntry>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** How an audited action ended. */
export type AuditOutcome =
  /** It ended in an error, such as a missing permission. */
  | 'FAILED'
  /** It answered with `userErrors`. */
  | 'REFUSED'
  /** It is still running, or its server stopped before it ended. */
  | 'STARTED'
  /** It was carried out. */
  | 'SUCCEEDED';

/** Who may share a cached answer. */
export type CacheControlScope =
  /** Nobody. */
  | 'PRIVATE'
  /** Anyone. */
  | 'PUBLIC';

/** An event that failed every attempt. */
export type DeadLetter = {
  __typename?: 'DeadLetter';
  /** How often it was tried. */
  attempts: Scalars['Int']['output'];
  /** Whose handler failed. */
  consumer: Scalars['String']['output'];
  /** Why the last attempt failed. */
  error: Scalars['String']['output'];
  /** When the last attempt failed. */
  failedAt: Scalars['DateTime']['output'];
  /** Pass it to `deadLettersReplay`. */
  id: Scalars['ID']['output'];
  /** The start of its JSON. */
  payload: Scalars['String']['output'];
  /** The kind of event. */
  topic: Scalars['String']['output'];
};

/** A page of dead letters. */
export type DeadLetterPage = {
  __typename?: 'DeadLetterPage';
  /** The dead letters. */
  nodes: Array<DeadLetter>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** The result of replaying dead letters. */
export type DeadLettersReplayPayload = {
  __typename?: 'DeadLettersReplayPayload';
  /** How many were queued again. */
  replayed: Scalars['Int']['output'];
};

/** The events of one topic that one consumer has yet to handle. */
export type EventQueue = {
  __typename?: 'EventQueue';
  /** Who handles it. */
  consumer: Scalars['String']['output'];
  /** Events that failed every attempt. */
  dead: Scalars['Int']['output'];
  /** The kind of event. */
  topic: Scalars['String']['output'];
  /** Events not yet handled, retries included. */
  waiting: Scalars['Int']['output'];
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
  /** Queues dead letters again. */
  deadLettersReplay: DeadLettersReplayPayload;
  /** Creates a key for the partner endpoint. Its secret is shown this once. */
  partnerKeyCreate: PartnerKeyCreatePayload;
  /** Stops a key from working, on every server and for good. */
  partnerKeyRevoke: PartnerKeyPayload;
  /** Replaces a key's name, scopes and rate limit. Its secret stays the same. */
  partnerKeyUpdate: PartnerKeyPayload;
};


export type MutationDeadLettersReplayArgs = {
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};


export type MutationPartnerKeyCreateArgs = {
  input: PartnerKeyInput;
};


export type MutationPartnerKeyRevokeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationPartnerKeyUpdateArgs = {
  id: Scalars['ID']['input'];
  input: PartnerKeyInput;
};

/** Where a page ends. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` to get the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether another page follows. */
  hasNextPage: Scalars['Boolean']['output'];
};

/** A credential for the partner endpoint. Only a hash of its secret is stored. */
export type PartnerKey = {
  __typename?: 'PartnerKey';
  /** When it was created. */
  createdAt: Scalars['DateTime']['output'];
  /** Names the key in mutations and logs. */
  id: Scalars['ID']['output'];
  /** Whose key it is. */
  name: Scalars['String']['output'];
  /** The first characters of its secret, to recognise it by. */
  prefix: Scalars['String']['output'];
  /** Null when the shop's limit for each client applies. */
  rateLimitPerMinute?: Maybe<Scalars['Int']['output']>;
  /** Null while it works. */
  revokedAt?: Maybe<Scalars['DateTime']['output']>;
  /** What it may read. */
  scopes: Array<PartnerScope>;
};

/** The result of creating a partner key. */
export type PartnerKeyCreatePayload = {
  __typename?: 'PartnerKeyCreatePayload';
  /** Null when refused. */
  partnerKey?: Maybe<PartnerKey>;
  /** The partner sends it as `Authorization: Bearer ...`. It cannot be read again. */
  secret?: Maybe<Scalars['String']['output']>;
  /** Codes: `INVALID`, `TOO_MANY_KEYS`. */
  userErrors: Array<UserError>;
};

/** A partner key's settings. */
export type PartnerKeyInput = {
  /** Whose key it is, in up to 200 characters. */
  name: Scalars['String']['input'];
  /** Its own request limit. Without one, the shop's limit for each client applies. */
  rateLimitPerMinute?: InputMaybe<Scalars['Int']['input']>;
  /** What it may read: at least one. */
  scopes?: Array<PartnerScope>;
};

/** A page of partner keys. */
export type PartnerKeyPage = {
  __typename?: 'PartnerKeyPage';
  /** The keys. */
  nodes: Array<PartnerKey>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** The result of changing a partner key. */
export type PartnerKeyPayload = {
  __typename?: 'PartnerKeyPayload';
  /** Null when refused. */
  partnerKey?: Maybe<PartnerKey>;
  /** Codes: `INVALID`, `NOT_FOUND`. */
  userErrors: Array<UserError>;
};

/** A part of the partner contract. */
export type PartnerScope =
  /** How many units of a variant can be ordered. */
  | 'AVAILABILITY'
  /** Products, sections, listings and filters. */
  | 'CATALOG'
  /** The feed of catalog changes. */
  | 'CHANGES';

export type Query = {
  __typename?: 'Query';
  /** What admins and staff changed, newest first. Needs the `operations` permission. */
  auditLog: AuditEntryPage;
  /** Events that failed every attempt, oldest first. Needs the `operations` permission. */
  deadLetters: DeadLetterPage;
  /** Partner keys, newest first. Needs the `partners` permission. */
  partnerKeys: PartnerKeyPage;
  /** The backlog of each consumer of background events. Needs the `operations` permission. */
  queues: Array<EventQueue>;
};


export type QueryAuditLogArgs = {
  action?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  subject?: InputMaybe<Scalars['String']['input']>;
};


export type QueryDeadLettersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPartnerKeysArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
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





/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  AuditEntry: ResolverTypeWrapper<AuditEntryModel>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  AuditEntryPage: ResolverTypeWrapper<Omit<AuditEntryPage, 'nodes'> & { nodes: Array<ResolversTypes['AuditEntry']> }>;
  AuditOutcome: AuditOutcome;
  CacheControlScope: CacheControlScope;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  DeadLetter: ResolverTypeWrapper<DeadLetterModel>;
  DeadLetterPage: ResolverTypeWrapper<Omit<DeadLetterPage, 'nodes'> & { nodes: Array<ResolversTypes['DeadLetter']> }>;
  DeadLettersReplayPayload: ResolverTypeWrapper<DeadLettersReplayPayload>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  EventQueue: ResolverTypeWrapper<EventQueue>;
  Money: ResolverTypeWrapper<Money>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  PartnerKey: ResolverTypeWrapper<PartnerKeyModel>;
  PartnerKeyCreatePayload: ResolverTypeWrapper<Omit<PartnerKeyCreatePayload, 'partnerKey'> & { partnerKey?: Maybe<ResolversTypes['PartnerKey']> }>;
  PartnerKeyInput: PartnerKeyInput;
  PartnerKeyPage: ResolverTypeWrapper<Omit<PartnerKeyPage, 'nodes'> & { nodes: Array<ResolversTypes['PartnerKey']> }>;
  PartnerKeyPayload: ResolverTypeWrapper<Omit<PartnerKeyPayload, 'partnerKey'> & { partnerKey?: Maybe<ResolversTypes['PartnerKey']> }>;
  PartnerScope: PartnerScope;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  UserError: ResolverTypeWrapper<UserError>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  AuditEntry: AuditEntryModel;
  String: Scalars['String']['output'];
  ID: Scalars['ID']['output'];
  AuditEntryPage: Omit<AuditEntryPage, 'nodes'> & { nodes: Array<ResolversParentTypes['AuditEntry']> };
  DateTime: Scalars['DateTime']['output'];
  DeadLetter: DeadLetterModel;
  DeadLetterPage: Omit<DeadLetterPage, 'nodes'> & { nodes: Array<ResolversParentTypes['DeadLetter']> };
  DeadLettersReplayPayload: DeadLettersReplayPayload;
  Decimal: Scalars['Decimal']['output'];
  EventQueue: EventQueue;
  Money: Money;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  PartnerKey: PartnerKeyModel;
  PartnerKeyCreatePayload: Omit<PartnerKeyCreatePayload, 'partnerKey'> & { partnerKey?: Maybe<ResolversParentTypes['PartnerKey']> };
  PartnerKeyInput: PartnerKeyInput;
  PartnerKeyPage: Omit<PartnerKeyPage, 'nodes'> & { nodes: Array<ResolversParentTypes['PartnerKey']> };
  PartnerKeyPayload: Omit<PartnerKeyPayload, 'partnerKey'> & { partnerKey?: Maybe<ResolversParentTypes['PartnerKey']> };
  Query: Record<PropertyKey, never>;
  UserError: UserError;
  Int: Scalars['Int']['output'];
  Boolean: Scalars['Boolean']['output'];
};

export type CacheControlDirectiveArgs = {
  maxAge?: Maybe<Scalars['Int']['input']>;
  scope?: Maybe<CacheControlScope>;
  staleAllowed?: Maybe<Scalars['Boolean']['input']>;
};

export type CacheControlDirectiveResolver<Result, Parent, ContextType = OperationsContext, Args = CacheControlDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AuditEntryResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['AuditEntry'] = ResolversParentTypes['AuditEntry']> = {
  action?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  address?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  arguments?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['AuditOutcome'], ParentType, ContextType>;
  requestId?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  role?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  subject?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type AuditEntryPageResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['AuditEntryPage'] = ResolversParentTypes['AuditEntryPage']> = {
  nodes?: Resolver<Array<ResolversTypes['AuditEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DeadLetterResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['DeadLetter'] = ResolversParentTypes['DeadLetter']> = {
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  consumer?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  error?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  failedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  payload?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  topic?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type DeadLetterPageResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['DeadLetterPage'] = ResolversParentTypes['DeadLetterPage']> = {
  nodes?: Resolver<Array<ResolversTypes['DeadLetter']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type DeadLettersReplayPayloadResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['DeadLettersReplayPayload'] = ResolversParentTypes['DeadLettersReplayPayload']> = {
  replayed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type EventQueueResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['EventQueue'] = ResolversParentTypes['EventQueue']> = {
  consumer?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  dead?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  topic?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  waiting?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  deadLettersReplay?: Resolver<ResolversTypes['DeadLettersReplayPayload'], ParentType, ContextType, Partial<MutationDeadLettersReplayArgs>>;
  partnerKeyCreate?: Resolver<ResolversTypes['PartnerKeyCreatePayload'], ParentType, ContextType, RequireFields<MutationPartnerKeyCreateArgs, 'input'>>;
  partnerKeyRevoke?: Resolver<ResolversTypes['PartnerKeyPayload'], ParentType, ContextType, RequireFields<MutationPartnerKeyRevokeArgs, 'id'>>;
  partnerKeyUpdate?: Resolver<ResolversTypes['PartnerKeyPayload'], ParentType, ContextType, RequireFields<MutationPartnerKeyUpdateArgs, 'id' | 'input'>>;
};

export type PageInfoResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PartnerKeyResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['PartnerKey'] = ResolversParentTypes['PartnerKey']> = {
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  prefix?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rateLimitPerMinute?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  revokedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  scopes?: Resolver<Array<ResolversTypes['PartnerScope']>, ParentType, ContextType>;
};

export type PartnerKeyCreatePayloadResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['PartnerKeyCreatePayload'] = ResolversParentTypes['PartnerKeyCreatePayload']> = {
  partnerKey?: Resolver<Maybe<ResolversTypes['PartnerKey']>, ParentType, ContextType>;
  secret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type PartnerKeyPageResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['PartnerKeyPage'] = ResolversParentTypes['PartnerKeyPage']> = {
  nodes?: Resolver<Array<ResolversTypes['PartnerKey']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type PartnerKeyPayloadResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['PartnerKeyPayload'] = ResolversParentTypes['PartnerKeyPayload']> = {
  partnerKey?: Resolver<Maybe<ResolversTypes['PartnerKey']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  auditLog?: Resolver<ResolversTypes['AuditEntryPage'], ParentType, ContextType, RequireFields<QueryAuditLogArgs, 'first'>>;
  deadLetters?: Resolver<ResolversTypes['DeadLetterPage'], ParentType, ContextType, RequireFields<QueryDeadLettersArgs, 'first'>>;
  partnerKeys?: Resolver<ResolversTypes['PartnerKeyPage'], ParentType, ContextType, RequireFields<QueryPartnerKeysArgs, 'first'>>;
  queues?: Resolver<Array<ResolversTypes['EventQueue']>, ParentType, ContextType>;
};

export type UserErrorResolvers<ContextType = OperationsContext, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  field?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type Resolvers<ContextType = OperationsContext> = {
  AuditEntry?: AuditEntryResolvers<ContextType>;
  AuditEntryPage?: AuditEntryPageResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  DeadLetter?: DeadLetterResolvers<ContextType>;
  DeadLetterPage?: DeadLetterPageResolvers<ContextType>;
  DeadLettersReplayPayload?: DeadLettersReplayPayloadResolvers<ContextType>;
  Decimal?: GraphQLScalarType;
  EventQueue?: EventQueueResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  PartnerKey?: PartnerKeyResolvers<ContextType>;
  PartnerKeyCreatePayload?: PartnerKeyCreatePayloadResolvers<ContextType>;
  PartnerKeyPage?: PartnerKeyPageResolvers<ContextType>;
  PartnerKeyPayload?: PartnerKeyPayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = OperationsContext> = {
  cacheControl?: CacheControlDirectiveResolver<any, any, ContextType>;
};
