import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { ProductModel, ProductPageModel, VariantModel, AttributeModel, SectionModel, CatalogAttributeModel, ListingModel, FacetModel, FacetRangeModel, SuggestionsModel, SynonymGroupModel, RulePreviewModel, RuleDifferenceModel, UncoveredModel } from '../resolvers/models.js';
import type { CatalogFacetContext } from '../context.js';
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

/** A named property. */
export type Attribute = {
  __typename?: 'Attribute';
  /** As written in the catalog. */
  name: Scalars['String']['output'];
  /** One, or several for a list. Numbers and booleans are given as text. */
  values: Array<Scalars['String']['output']>;
};

/** An attribute that is also fed by attributes of other names. */
export type AttributeAlias = {
  __typename?: 'AttributeAlias';
  /** The attribute that is fed. */
  attribute: Scalars['String']['output'];
  /** The attributes that feed it. */
  sources: Array<AttributeAliasSource>;
  /** The unit that its numbers are converted to. Null takes it from the name or the values. */
  unit?: Maybe<Scalars['String']['output']>;
};

/** An attribute and what feeds it. */
export type AttributeAliasInput = {
  /** The attribute to feed, new or existing. */
  attribute: Scalars['String']['input'];
  /** The attributes that feed it. None only sets the unit. */
  sources?: Array<AttributeAliasSourceInput>;
  /** The unit to convert its numbers to, such as `cm`. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** The outcome of saving an alias. */
export type AttributeAliasSavePayload = {
  __typename?: 'AttributeAliasSavePayload';
  /** Null when refused. */
  alias?: Maybe<AttributeAlias>;
  /** Why it was refused. */
  userErrors: Array<UserError>;
};

/** An attribute that feeds another. */
export type AttributeAliasSource = {
  __typename?: 'AttributeAliasSource';
  /** Its name. */
  name: Scalars['String']['output'];
  /** The unit of its bare numbers. Null takes it from the name, as in `width (cm)`. */
  unit?: Maybe<Scalars['String']['output']>;
};

/** An attribute that feeds another. */
export type AttributeAliasSourceInput = {
  /** Its name. */
  name: Scalars['String']['input'];
  /** The unit of its bare numbers, when its name does not end in one. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** A named property. */
export type AttributeInput = {
  /** Its name. */
  name: Scalars['String']['input'];
  /** One, or several for a list. `40` and `40 cm` can feed a range filter. */
  values: Array<Scalars['String']['input']>;
};

/** A bar of a histogram. */
export type Bucket = {
  __typename?: 'Bucket';
  /** Products that have a matching variant in it. A product can be in several buckets. */
  count: Scalars['Int']['output'];
  /** Its end, included only in the last bucket. */
  max: Scalars['Decimal']['output'];
  /** Its start, included. */
  min: Scalars['Decimal']['output'];
};

/** Who may share a cached answer. */
export type CacheControlScope =
  /** Nobody. */
  | 'PRIVATE'
  /** Anyone. */
  | 'PUBLIC';

/** An attribute as rules and filters see it: every spelling of its name, with aliases applied. */
export type CatalogAttribute = {
  __typename?: 'CatalogAttribute';
  /** The commonest spelling. */
  name: Scalars['String']['output'];
  /** Whether most of its values can feed a range filter. */
  numeric: Scalars['Boolean']['output'];
  /** The unit that its numbers are converted to. */
  unit?: Maybe<Scalars['String']['output']>;
  /** How many values products and variants give it in all. */
  useCount: Scalars['Int']['output'];
  /** Its distinct values, commonest first. Those over 200 characters are left out. */
  values: Array<CatalogAttributeValue>;
};


/** An attribute as rules and filters see it: every spelling of its name, with aliases applied. */
export type CatalogAttributeValuesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};

/** One distinct value of an attribute. */
export type CatalogAttributeValue = {
  __typename?: 'CatalogAttributeValue';
  /** The commonest spelling. */
  label: Scalars['String']['output'];
  /** How many products and variants state it. */
  useCount: Scalars['Int']['output'];
};

/** The latest state of a product that changed. */
export type CatalogChange = {
  __typename?: 'CatalogChange';
  /** Null when it was deleted or unpublished: remove your copy. */
  product?: Maybe<Product>;
  /** The product's id. */
  productId: Scalars['ID']['output'];
};

/** A page of the changes feed. */
export type CatalogChangePage = {
  __typename?: 'CatalogChangePage';
  /** Oldest first. A product that changes again moves to the end of the feed. */
  nodes: Array<CatalogChange>;
  /** Keep `endCursor` for the next call. It is set on an empty page too. */
  pageInfo: PageInfo;
};

/** The outcome of deleting part of the catalog. */
export type CatalogDeletePayload = {
  __typename?: 'CatalogDeletePayload';
  /** What was deleted. Empty when refused. */
  deletedIds: Array<Scalars['ID']['output']>;
  /** Why it was refused. */
  userErrors: Array<UserError>;
};

/** A part of a rule, beside the fact that decides it. */
export type ExplainedClause = {
  __typename?: 'ExplainedClause';
  /** What the product has, such as `Color is "Burgundy"`. */
  actual: Scalars['String']['output'];
  /** From 1, in UTF-16 units. */
  column: Scalars['Int']['output'];
  /** From 1. */
  line: Scalars['Int']['output'];
  /** As the rule spells it. */
  text: Scalars['String']['output'];
};

/** Why a product is, or is not, in a listing. */
export type Explanation = {
  __typename?: 'Explanation';
  /** Whether `browse` finds it now. */
  listed: Scalars['Boolean']['output'];
  /** Each thing that the listing asks of it. */
  steps: Array<ExplanationStep>;
};

/** One thing that a listing asks of a product. */
export type ExplanationStep = {
  __typename?: 'ExplanationStep';
  /** The parts of the value's rule that keep the product out. */
  clauses: Array<ExplainedClause>;
  /** The filter concerned. */
  filter?: Maybe<Filter>;
  /** What it is about. */
  kind: ExplanationStepKind;
  /** The finding, with the product's actual values. */
  message: Scalars['String']['output'];
  /** Whether the product meets it. */
  passed: Scalars['Boolean']['output'];
  /** The filter's value that matched, or that is at fault. */
  value?: Maybe<FilterValue>;
};

/** What a step of an explanation is about. */
export type ExplanationStepKind =
  /** A variant passes one filter. */
  | 'FILTER'
  /** Listings have caught up with the product's last change. */
  | 'INDEXED'
  /** The product exists and is published. */
  | 'PUBLISHED'
  /** One and the same variant passes everything. */
  | 'SAME_VARIANT'
  /** It has the words searched for. */
  | 'SEARCH'
  /** It is in the section. */
  | 'SECTION'
  /** A variant is in stock. */
  | 'STOCK';

/** What one filter offers within a listing. */
export type Facet = {
  __typename?: 'Facet';
  /** The filter. */
  filter: Filter;
  /** For a range filter, with its own selection left out. Null when no match has a number. */
  range?: Maybe<FacetRange>;
  /** How many values match something or are selected, however many `values` returns. */
  valueCount: Scalars['Int']['output'];
  /**
   * Values that match something or are selected: rule values in their set order, attribute values
   * with the highest count first. Selected values are the last to be cut. Empty for a range filter.
   */
  values: Array<FacetValue>;
};


/** What one filter offers within a listing. */
export type FacetValuesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};

/** The numbers that matching variants have. */
export type FacetRange = {
  __typename?: 'FacetRange';
  /** Buckets of about equal width from `min` to `max`. One bucket when those are equal. */
  histogram: Array<Bucket>;
  /** The highest. */
  max: Scalars['Decimal']['output'];
  /** The lowest. */
  min: Scalars['Decimal']['output'];
};


/** The numbers that matching variants have. */
export type FacetRangeHistogramArgs = {
  buckets?: InputMaybe<Scalars['Int']['input']>;
};

/** One checkbox. */
export type FacetValue = {
  __typename?: 'FacetValue';
  /** The listing's exact `totalCount` if this value were its filter's only selection. */
  count: Scalars['Int']['output'];
  /** Whether the request selects it. */
  selected: Scalars['Boolean']['output'];
  /** The value. */
  value: FilterValue;
};

/** A filter of the panel. */
export type Filter = {
  __typename?: 'Filter';
  /** Its stable id. */
  id: Scalars['ID']['output'];
};

/** Values of one filter are alternatives; different filters must all hold, on one variant. Bounds are inclusive. */
export type FilterInput = {
  /** The filter's slug. An unknown one is an error. */
  filter: Scalars['String']['input'];
  /** The highest number that a range filter accepts. */
  max?: InputMaybe<Scalars['Decimal']['input']>;
  /** The lowest number that a range filter accepts. */
  min?: InputMaybe<Scalars['Decimal']['input']>;
  /** Slugs of a checkbox filter's values. An unknown one matches nothing. */
  values?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** One filter's part of a selection. */
export type FilterSelection = {
  __typename?: 'FilterSelection';
  /** The filter's slug. */
  filter: Scalars['String']['output'];
  /** The upper bound. */
  max?: Maybe<Scalars['Decimal']['output']>;
  /** The lower bound. */
  min?: Maybe<Scalars['Decimal']['output']>;
  /** Value slugs, sorted. Empty for a range filter. */
  values: Array<Scalars['String']['output']>;
};

/** One value of a checkbox filter. */
export type FilterValue = {
  __typename?: 'FilterValue';
  /** Its stable id. */
  id: Scalars['ID']['output'];
};

/** A product, with its cheapest matching variant: the price that is shown and sorted by. */
export type Hit = {
  __typename?: 'Hit';
  /** Whether it stands here because it is pinned to the section. */
  pinned: Scalars['Boolean']['output'];
  /** The product. */
  product: Product;
  /** Its cheapest variant that matches, and the first of them when several cost the same. */
  variant: Variant;
};

/** The products that match a selection, and what else could be selected. */
export type Listing = {
  __typename?: 'Listing';
  /** One filter's facet, whether the section shows it or not. */
  facet?: Maybe<Facet>;
  /** The filters that the section shows, in order, then any other that has a selection. */
  facets?: Maybe<Array<Facet>>;
  /** This page's products. */
  hits: Array<Hit>;
  /** Where this page ends. */
  pageInfo: PageInfo;
  /**
   * Its one address, however the request was spelled: `/lighting/color=black,white/price=20..90`.
   * A search, `inStock` and a sort follow as `?q=halo&in-stock=1&sort=price-asc`.
   */
  path: Scalars['String']['output'];
  /** The section being browsed. Null for the whole catalog. */
  section?: Maybe<Section>;
  /** What it selects, in the form that `browse` and `explain` take. */
  selection: ListingSelection;
  /** The sections one level down that hold a matching product. */
  subsections: Array<SectionCount>;
  /** The exact number of matching products. */
  totalCount: Scalars['Int']['output'];
};


/** The products that match a selection, and what else could be selected. */
export type ListingFacetArgs = {
  filter: Scalars['String']['input'];
};

/** The arguments that give a listing. */
export type ListingSelection = {
  __typename?: 'ListingSelection';
  /** By slug. */
  filters: Array<FilterSelection>;
  /** Whether sold-out variants are left out. */
  inStock: Scalars['Boolean']['output'];
  /** The search text. */
  search?: Maybe<Scalars['String']['output']>;
  /** The section's slug path. Null for the whole catalog. */
  section?: Maybe<Scalars['String']['output']>;
  /** The order of hits. */
  sort: ProductSort;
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
  /** Deletes an alias. Products keep their attributes as written. */
  attributeAliasDelete: CatalogDeletePayload;
  /** Feeds one attribute from others and sets its unit, replacing any alias of that attribute. */
  attributeAliasSave: AttributeAliasSavePayload;
  /** Deletes a product with its variants. */
  productDelete: CatalogDeletePayload;
  /** Creates a product, or changes the fields given of the one with this id. */
  productSave: ProductSavePayload;
  /** Deletes up to 1,000 products: all of them, or none if one is refused. */
  productsDelete: CatalogDeletePayload;
  /** Saves up to 1,000 products: all of them, or none if one is refused. */
  productsSave: ProductsSavePayload;
  /** Deletes a section and those below it. Their products stay in the shop. */
  sectionDelete: CatalogDeletePayload;
  /**
   * Replaces a section's pins. They lead its listing under RELEVANCE with no search, whenever they
   * match the selection. Subsections have their own. Needs the catalog permission.
   */
  sectionPinsSet: SectionPinsSetPayload;
  /** Creates a section, or renames, moves or reorders the one with this id. */
  sectionSave: SectionSavePayload;
  /** Deletes up to 1,000 sections and those below them: all of them, or none if one is refused. */
  sectionsDelete: CatalogDeletePayload;
  /** Saves up to 1,000 sections in order: all of them, or none if one is refused. */
  sectionsSave: SectionsSavePayload;
  /** Deletes a group of synonyms. Needs the catalog permission. */
  synonymGroupDelete: SynonymGroupPayload;
  /** Creates a group of synonyms, or replaces one. Needs the catalog permission. */
  synonymGroupSave: SynonymGroupPayload;
  /** Deletes a variant, unless it is its product's last. */
  variantDelete: CatalogDeletePayload;
  /** Changes the fields given of a variant, or adds a variant to a product. */
  variantSave: VariantSavePayload;
  /** Deletes up to 1,000 variants: all of them, or none if one is refused. */
  variantsDelete: CatalogDeletePayload;
  /** Saves up to 1,000 variants: all of them, or none if one is refused. */
  variantsSave: VariantsSavePayload;
};


export type MutationAttributeAliasDeleteArgs = {
  attribute: Scalars['String']['input'];
};


export type MutationAttributeAliasSaveArgs = {
  input: AttributeAliasInput;
};


export type MutationProductDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationProductSaveArgs = {
  input: ProductSaveInput;
};


export type MutationProductsDeleteArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationProductsSaveArgs = {
  inputs: Array<ProductSaveInput>;
};


export type MutationSectionDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSectionPinsSetArgs = {
  productIds: Array<Scalars['ID']['input']>;
  section?: InputMaybe<Scalars['String']['input']>;
};


export type MutationSectionSaveArgs = {
  input: SectionSaveInput;
};


export type MutationSectionsDeleteArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationSectionsSaveArgs = {
  inputs: Array<SectionSaveInput>;
};


export type MutationSynonymGroupDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSynonymGroupSaveArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  phrases: Array<Scalars['String']['input']>;
};


export type MutationVariantDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationVariantSaveArgs = {
  input: VariantSaveInput;
};


export type MutationVariantsDeleteArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationVariantsSaveArgs = {
  inputs: Array<VariantSaveInput>;
};

/** Where a page ends. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` to get the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether another page follows. */
  hasNextPage: Scalars['Boolean']['output'];
};

/** A thing on sale, in one or more variants. */
export type Product = {
  __typename?: 'Product';
  /** What holds for all its variants. */
  attributes: Array<Attribute>;
  /** The first barcode among its variants. */
  barcode?: Maybe<Scalars['String']['output']>;
  /** Its `brand`, `vendor` or `manufacturer` attribute. */
  brand?: Maybe<Scalars['String']['output']>;
  /** When it first entered the shop. */
  createdAt: Scalars['DateTime']['output'];
  /** Plain text, with line breaks between paragraphs. */
  description?: Maybe<Scalars['String']['output']>;
  /** The description as HTML that is safe to put in a page: formatting and links only. */
  descriptionHtml?: Maybe<Scalars['String']['output']>;
  /** The shop's own id, as imported. A seller's ids start with its slug and a colon. */
  id: Scalars['ID']['output'];
  /** Addresses of pictures, the main one first. */
  images: Array<Scalars['String']['output']>;
  /** As shown to shoppers. Plain text. */
  name: Scalars['String']['output'];
  /** An unpublished product exists only at the admin endpoint. */
  published: Scalars['Boolean']['output'];
  /** The sections it was put in, without their ancestors. */
  sections: Array<Section>;
  /** The supplier on a marketplace. Null for the shop's own products. */
  seller?: Maybe<Scalars['String']['output']>;
  /** The name in its address, unique in the shop. */
  slug: Scalars['String']['output'];
  /** At least one. */
  variants: Array<Variant>;
};

/** A page of products. */
export type ProductPage = {
  __typename?: 'ProductPage';
  /** The products on this page. */
  nodes: Array<Product>;
  /** Where the page ends. */
  pageInfo: PageInfo;
  /** How many match in all. */
  totalCount: Scalars['Int']['output'];
};

/** A product. A field left out stays as it is, and null clears it. */
export type ProductSaveInput = {
  /** Replaces all its attributes. */
  attributes?: InputMaybe<Array<AttributeInput>>;
  /** Text or HTML. Anything but formatting and links is removed. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Left out, a new id is made. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Addresses of pictures, the main one first. */
  images?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Required for a new product. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** A new product is published unless this is false. */
  published?: InputMaybe<Scalars['Boolean']['input']>;
  /** The ids of its sections. */
  sectionIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The supplier on a marketplace. */
  seller?: InputMaybe<Scalars['String']['input']>;
  /** Made from the name when a new product has none. */
  slug?: InputMaybe<Scalars['String']['input']>;
  /** All its variants, in order. Those not listed are deleted. */
  variants?: InputMaybe<Array<VariantSaveInput>>;
};

/** The outcome of saving a product. */
export type ProductSavePayload = {
  __typename?: 'ProductSavePayload';
  /** Null when refused. */
  product?: Maybe<Product>;
  /** Why it was refused. */
  userErrors: Array<UserError>;
};

/** The order of a listing. Ties are broken by product id. */
export type ProductSort =
  /** By name, without regard to case or accents. */
  | 'NAME'
  /** The product added last comes first. */
  | 'NEWEST'
  /** By the cheapest matching variant, lowest first. Products without a price come last. */
  | 'PRICE_ASC'
  /** By the cheapest matching variant, highest first. Products without a price come last. */
  | 'PRICE_DESC'
  /** The best match first. Without a search: pinned products, then the order they were added in. */
  | 'RELEVANCE';

/** The outcome of saving products. */
export type ProductsSavePayload = {
  __typename?: 'ProductsSavePayload';
  /** In the order given. Empty when refused. */
  products: Array<Product>;
  /** Why they were refused. */
  userErrors: Array<UserError>;
};

export type Query = {
  __typename?: 'Query';
  /** One attribute, whatever the case of its name. Needs the catalog or filters permission. */
  attribute?: Maybe<CatalogAttribute>;
  /** Every alias. Needs the catalog or filters permission. */
  attributeAliases: Array<AttributeAlias>;
  /** The attributes in use, commonest first. Needs the catalog or filters permission. */
  attributes: Array<CatalogAttribute>;
  /** One listing page with its whole filter panel. */
  browse: Listing;
  /**
   * Products in the order their last change was committed. Read from the start for the whole
   * catalog, then keep asking with the last `endCursor` to keep a copy in step.
   */
  catalogChanges: CatalogChangePage;
  /** The ISO 4217 code of every price in the shop. */
  currency: Scalars['String']['output'];
  /** Why a product is, or is not, in a listing. The other arguments are those of `browse`. */
  explain: Explanation;
  /** The listing that a `Listing.path` names. Null when its section or a filter is unknown, or a range is malformed. */
  listingAt?: Maybe<Listing>;
  /** The products pinned to the top of a section, in order. Needs the catalog permission. */
  pinnedProducts: Array<Product>;
  /** One product, by its id or by its slug. Null when it does not exist or is unpublished. */
  product?: Maybe<Product>;
  /** Stored products, unpublished ones included, newest first. Needs the catalog, filters or orders permission. */
  products: ProductPage;
  /** What a rule would match, before it is saved. */
  rulePreview: RulePreview;
  /** One section, by its id or by its path. */
  section?: Maybe<Section>;
  /** The whole section tree as a list, each section before its children. */
  sectionList: SectionPage;
  /** The root sections. */
  sections: Array<Section>;
  /** What to offer under a search box as someone types. */
  suggestions: Suggestions;
  /** Every group of search synonyms, oldest first. Needs the catalog permission. */
  synonymGroups: Array<SynonymGroup>;
  /** What a filter's rules leave out. Give `filter` for its saved rules, or `rules` for a draft. */
  uncoveredValues: Uncovered;
  /** One variant. Null when it does not exist or is unpublished. */
  variant?: Maybe<Variant>;
};


export type QueryAttributeArgs = {
  name: Scalars['String']['input'];
};


export type QueryAttributesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryBrowseArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filters?: InputMaybe<Array<FilterInput>>;
  first?: InputMaybe<Scalars['Int']['input']>;
  inStock?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  section?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<ProductSort>;
};


export type QueryCatalogChangesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryExplainArgs = {
  filters?: InputMaybe<Array<FilterInput>>;
  inStock?: InputMaybe<Scalars['Boolean']['input']>;
  productId: Scalars['ID']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  section?: InputMaybe<Scalars['String']['input']>;
};


export type QueryListingAtArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  path: Scalars['String']['input'];
};


export type QueryPinnedProductsArgs = {
  section?: InputMaybe<Scalars['String']['input']>;
};


export type QueryProductArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  slug?: InputMaybe<Scalars['String']['input']>;
};


export type QueryProductsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  published?: InputMaybe<Scalars['Boolean']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  seller?: InputMaybe<Scalars['String']['input']>;
};


export type QueryRulePreviewArgs = {
  filter?: InputMaybe<Scalars['String']['input']>;
  rule: Scalars['String']['input'];
  section?: InputMaybe<Scalars['String']['input']>;
  value?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySectionArgs = {
  id?: InputMaybe<Scalars['ID']['input']>;
  path?: InputMaybe<Scalars['String']['input']>;
};


export type QuerySectionListArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QuerySuggestionsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  section?: InputMaybe<Scalars['String']['input']>;
  text: Scalars['String']['input'];
};


export type QueryUncoveredValuesArgs = {
  filter?: InputMaybe<Scalars['String']['input']>;
  rules?: InputMaybe<Array<Scalars['String']['input']>>;
  section?: InputMaybe<Scalars['String']['input']>;
};


export type QueryVariantArgs = {
  id: Scalars['ID']['input'];
};

/** Products that one rule matches and another does not. */
export type RuleDifference = {
  __typename?: 'RuleDifference';
  /** How many. */
  count: Scalars['Int']['output'];
  /** The first of them. */
  sample: Array<Product>;
};


/** Products that one rule matches and another does not. */
export type RuleDifferenceSampleArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** What a rule matches among published products. */
export type RulePreview = {
  __typename?: 'RulePreview';
  /** Matched by this rule and not by the saved one. Null without `filter` and `value`, or with problems. */
  joining?: Maybe<RuleDifference>;
  /** Matched by the saved rule and not by this one. Null when `joining` is. */
  leaving?: Maybe<RuleDifference>;
  /** Products with a matching variant. 0 when the rule has problems. */
  matchCount: Scalars['Int']['output'];
  /** What would keep the rule from being saved. */
  problems: Array<RuleProblem>;
  /** The first of them. */
  sample: Array<Product>;
};


/** What a rule matches among published products. */
export type RulePreviewSampleArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A mistake in a rule. */
export type RuleProblem = {
  __typename?: 'RuleProblem';
  /** From 1, in UTF-16 units. */
  column: Scalars['Int']['output'];
  /** The length of the text at fault. 0 at the end of the rule. */
  length: Scalars['Int']['output'];
  /** From 1. */
  line: Scalars['Int']['output'];
  /** What is wrong. */
  message: Scalars['String']['output'];
  /** Text to put in its place. */
  suggestion?: Maybe<Scalars['String']['output']>;
};

/** A node of the section tree. */
export type Section = {
  __typename?: 'Section';
  /** The sections from the root down to this one, itself included. */
  breadcrumbs: Array<Section>;
  /** The sections directly below. */
  children: Array<Section>;
  /** Stays the same when the section is renamed or moved. */
  id: Scalars['ID']['output'];
  /** As shown to shoppers. */
  name: Scalars['String']['output'];
  /** Null for a root section. */
  parent?: Maybe<Section>;
  /** Slugs from the root, such as `lighting/pendants`. */
  path: Scalars['String']['output'];
  /** Siblings are ordered by this, lowest first. */
  position: Scalars['Int']['output'];
  /** The last part of `path`. */
  slug: Scalars['String']['output'];
};

/** A subsection's share of a listing. */
export type SectionCount = {
  __typename?: 'SectionCount';
  /** The listing's `totalCount` if it were of this section. */
  count: Scalars['Int']['output'];
  /** The subsection. */
  section: Section;
};

/** A page of sections. */
export type SectionPage = {
  __typename?: 'SectionPage';
  /** The sections on this page. */
  nodes: Array<Section>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** The outcome of `sectionPinsSet`. */
export type SectionPinsSetPayload = {
  __typename?: 'SectionPinsSetPayload';
  /** Why nothing was saved: SECTION_NOT_FOUND, PRODUCT_NOT_FOUND or TOO_MANY. */
  userErrors: Array<UserError>;
};

/** A section. A field left out stays as it is. */
export type SectionSaveInput = {
  /** Left out, a section is created. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Required for a new section. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** The section above. Null makes it a root. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** Siblings are ordered by this, lowest first. A new section comes last. */
  position?: InputMaybe<Scalars['Int']['input']>;
  /** Made from the name when a new section has none. */
  slug?: InputMaybe<Scalars['String']['input']>;
};

/** The outcome of saving a section. */
export type SectionSavePayload = {
  __typename?: 'SectionSavePayload';
  /** Null when refused. */
  section?: Maybe<Section>;
  /** Why it was refused. */
  userErrors: Array<UserError>;
};

/** The outcome of saving sections. */
export type SectionsSavePayload = {
  __typename?: 'SectionsSavePayload';
  /** In the order given. Empty when refused. */
  sections: Array<Section>;
  /** Why they were refused. */
  userErrors: Array<UserError>;
};

/** Ways to go on from an unfinished search. */
export type Suggestions = {
  __typename?: 'Suggestions';
  /** The products that match best. */
  hits: Array<Hit>;
  /** The text with its last word completed from the names of matching products, in lower case. */
  phrases: Array<Scalars['String']['output']>;
  /** Sections whose name has the words and that list a product, the fullest first. */
  sections: Array<Section>;
};

/** Phrases that mean the same to a search. */
export type SynonymGroup = {
  __typename?: 'SynonymGroup';
  /** Its stable id. */
  id: Scalars['ID']['output'];
  /** As they were saved. */
  phrases: Array<Scalars['String']['output']>;
};

/** The outcome of saving or deleting a group of synonyms. */
export type SynonymGroupPayload = {
  __typename?: 'SynonymGroupPayload';
  /** The group as saved, or as it was before it was deleted. */
  group?: Maybe<SynonymGroup>;
  /** Why nothing changed: NOT_FOUND, INVALID or TOO_MANY. */
  userErrors: Array<UserError>;
};

/** The variants that no rule of a filter matches, so that no value of it finds them. */
export type Uncovered = {
  __typename?: 'Uncovered';
  /** Products that have such a variant. */
  productCount: Scalars['Int']['output'];
  /** The first of them. */
  sample: Array<Product>;
  /** Their values of the attributes that the rules name, commonest first. */
  values: Array<UncoveredValue>;
};


/** The variants that no rule of a filter matches, so that no value of it finds them. */
export type UncoveredSampleArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** The variants that no rule of a filter matches, so that no value of it finds them. */
export type UncoveredValuesArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** An attribute's value on variants that no rule matches. */
export type UncoveredValue = {
  __typename?: 'UncoveredValue';
  /** The attribute's name. */
  attribute: Scalars['String']['output'];
  /** Products that have it on such a variant. */
  productCount: Scalars['Int']['output'];
  /** The value, in its commonest spelling. */
  value: Scalars['String']['output'];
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

/** One form of a product that can be ordered, such as a colour in a size. */
export type Variant = {
  __typename?: 'Variant';
  /** Its options. The product's attributes apply too, unless one here has the same name. */
  attributes: Array<Attribute>;
  /** A GTIN, EAN, UPC or ISBN. */
  barcode?: Maybe<Scalars['String']['output']>;
  /** The compare-at price as saved, whatever sale is on. */
  catalogCompareAtPrice?: Maybe<Money>;
  /** The price as saved, whatever sale is on. */
  catalogPrice?: Maybe<Money>;
  /** The price to show struck through: the catalog price during a sale. */
  compareAtPrice?: Maybe<Money>;
  /** Unique in the shop. */
  id: Scalars['ID']['output'];
  /** The address of this variant's own picture. */
  image?: Maybe<Scalars['String']['output']>;
  /** The last stock figure imported or saved with the product. */
  importedStock?: Maybe<Scalars['Int']['output']>;
  /** The product's name with this variant's options. */
  name: Scalars['String']['output'];
  /** The price now, which is the sale price during a sale. Null for a variant that is listed but cannot be ordered. */
  price?: Maybe<Money>;
  /** The product that it is a form of. */
  product: Product;
  /** An unpublished variant exists only at the admin endpoint. */
  published: Scalars['Boolean']['output'];
  /** The supplier on a marketplace. Null for the shop's own products. */
  seller?: Maybe<Scalars['String']['output']>;
  /** The stock keeping unit, which need not be unique. */
  sku?: Maybe<Scalars['String']['output']>;
};

/** A variant. A field left out stays as it is, and null clears it. */
export type VariantSaveInput = {
  /** Replaces all its options. */
  attributes?: InputMaybe<Array<AttributeInput>>;
  /** A GTIN, EAN, UPC or ISBN. */
  barcode?: InputMaybe<Scalars['String']['input']>;
  /** The price to show struck through. */
  compareAtPrice?: InputMaybe<Scalars['Decimal']['input']>;
  /** Left out, the variant is matched within its product by SKU or options, or else is new. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** The address of its own picture. */
  image?: InputMaybe<Scalars['String']['input']>;
  /** In the shop's currency. */
  price?: InputMaybe<Scalars['Decimal']['input']>;
  /** The product to add it to. Not needed for an existing variant, or inside a product. */
  productId?: InputMaybe<Scalars['ID']['input']>;
  /** A new variant is published unless this is false. */
  published?: InputMaybe<Scalars['Boolean']['input']>;
  /** The stock keeping unit. */
  sku?: InputMaybe<Scalars['String']['input']>;
  /** Acts as an imported figure: it sets the units on hand when it differs from the last one. */
  stock?: InputMaybe<Scalars['Int']['input']>;
};

/** The outcome of saving a variant. */
export type VariantSavePayload = {
  __typename?: 'VariantSavePayload';
  /** Why it was refused. */
  userErrors: Array<UserError>;
  /** Null when refused. */
  variant?: Maybe<Variant>;
};

/** The outcome of saving variants. */
export type VariantsSavePayload = {
  __typename?: 'VariantsSavePayload';
  /** Why they were refused. */
  userErrors: Array<UserError>;
  /** In the order given. Empty when refused. */
  variants: Array<Variant>;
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
  Section: Section;
  Variant: Variant;
};

/** Mapping of federation reference types */
export type FederationReferenceTypes = {
  Product:
    ( { __typename: 'Product' }
    & GraphQLRecursivePick<FederationTypes['Product'], {"id":true}> );
  Section:
    ( { __typename: 'Section' }
    & GraphQLRecursivePick<FederationTypes['Section'], {"id":true}> );
  Variant:
    ( { __typename: 'Variant' }
    & GraphQLRecursivePick<FederationTypes['Variant'], {"id":true}> );
};



/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Attribute: ResolverTypeWrapper<AttributeModel>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  AttributeAlias: ResolverTypeWrapper<AttributeAlias>;
  AttributeAliasInput: AttributeAliasInput;
  AttributeAliasSavePayload: ResolverTypeWrapper<AttributeAliasSavePayload>;
  AttributeAliasSource: ResolverTypeWrapper<AttributeAliasSource>;
  AttributeAliasSourceInput: AttributeAliasSourceInput;
  AttributeInput: AttributeInput;
  Bucket: ResolverTypeWrapper<Bucket>;
  CacheControlScope: CacheControlScope;
  CatalogAttribute: ResolverTypeWrapper<CatalogAttributeModel>;
  CatalogAttributeValue: ResolverTypeWrapper<CatalogAttributeValue>;
  CatalogChange: ResolverTypeWrapper<Omit<CatalogChange, 'product'> & { product?: Maybe<ResolversTypes['Product']> }>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  CatalogChangePage: ResolverTypeWrapper<Omit<CatalogChangePage, 'nodes'> & { nodes: Array<ResolversTypes['CatalogChange']> }>;
  CatalogDeletePayload: ResolverTypeWrapper<CatalogDeletePayload>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  ExplainedClause: ResolverTypeWrapper<ExplainedClause>;
  Explanation: ResolverTypeWrapper<Explanation>;
  ExplanationStep: ResolverTypeWrapper<ExplanationStep>;
  ExplanationStepKind: ExplanationStepKind;
  Facet: ResolverTypeWrapper<FacetModel>;
  FacetRange: ResolverTypeWrapper<FacetRangeModel>;
  FacetValue: ResolverTypeWrapper<FacetValue>;
  Filter: ResolverTypeWrapper<Filter>;
  FilterInput: FilterInput;
  FilterSelection: ResolverTypeWrapper<FilterSelection>;
  FilterValue: ResolverTypeWrapper<FilterValue>;
  Hit: ResolverTypeWrapper<Omit<Hit, 'product' | 'variant'> & { product: ResolversTypes['Product'], variant: ResolversTypes['Variant'] }>;
  Listing: ResolverTypeWrapper<ListingModel>;
  ListingSelection: ResolverTypeWrapper<ListingSelection>;
  Money: ResolverTypeWrapper<Money>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Product: ResolverTypeWrapper<ProductModel>;
  ProductPage: ResolverTypeWrapper<ProductPageModel>;
  ProductSaveInput: ProductSaveInput;
  ProductSavePayload: ResolverTypeWrapper<Omit<ProductSavePayload, 'product'> & { product?: Maybe<ResolversTypes['Product']> }>;
  ProductSort: ProductSort;
  ProductsSavePayload: ResolverTypeWrapper<Omit<ProductsSavePayload, 'products'> & { products: Array<ResolversTypes['Product']> }>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  RuleDifference: ResolverTypeWrapper<RuleDifferenceModel>;
  RulePreview: ResolverTypeWrapper<RulePreviewModel>;
  RuleProblem: ResolverTypeWrapper<RuleProblem>;
  Section: ResolverTypeWrapper<SectionModel>;
  SectionCount: ResolverTypeWrapper<Omit<SectionCount, 'section'> & { section: ResolversTypes['Section'] }>;
  SectionPage: ResolverTypeWrapper<Omit<SectionPage, 'nodes'> & { nodes: Array<ResolversTypes['Section']> }>;
  SectionPinsSetPayload: ResolverTypeWrapper<SectionPinsSetPayload>;
  SectionSaveInput: SectionSaveInput;
  SectionSavePayload: ResolverTypeWrapper<Omit<SectionSavePayload, 'section'> & { section?: Maybe<ResolversTypes['Section']> }>;
  SectionsSavePayload: ResolverTypeWrapper<Omit<SectionsSavePayload, 'sections'> & { sections: Array<ResolversTypes['Section']> }>;
  Suggestions: ResolverTypeWrapper<SuggestionsModel>;
  SynonymGroup: ResolverTypeWrapper<SynonymGroupModel>;
  SynonymGroupPayload: ResolverTypeWrapper<Omit<SynonymGroupPayload, 'group'> & { group?: Maybe<ResolversTypes['SynonymGroup']> }>;
  Uncovered: ResolverTypeWrapper<UncoveredModel>;
  UncoveredValue: ResolverTypeWrapper<UncoveredValue>;
  UserError: ResolverTypeWrapper<UserError>;
  Variant: ResolverTypeWrapper<VariantModel>;
  VariantSaveInput: VariantSaveInput;
  VariantSavePayload: ResolverTypeWrapper<Omit<VariantSavePayload, 'variant'> & { variant?: Maybe<ResolversTypes['Variant']> }>;
  VariantsSavePayload: ResolverTypeWrapper<Omit<VariantsSavePayload, 'variants'> & { variants: Array<ResolversTypes['Variant']> }>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Attribute: AttributeModel;
  String: Scalars['String']['output'];
  AttributeAlias: AttributeAlias;
  AttributeAliasInput: AttributeAliasInput;
  AttributeAliasSavePayload: AttributeAliasSavePayload;
  AttributeAliasSource: AttributeAliasSource;
  AttributeAliasSourceInput: AttributeAliasSourceInput;
  AttributeInput: AttributeInput;
  Bucket: Bucket;
  CatalogAttribute: CatalogAttributeModel;
  CatalogAttributeValue: CatalogAttributeValue;
  CatalogChange: Omit<CatalogChange, 'product'> & { product?: Maybe<ResolversParentTypes['Product']> };
  ID: Scalars['ID']['output'];
  CatalogChangePage: Omit<CatalogChangePage, 'nodes'> & { nodes: Array<ResolversParentTypes['CatalogChange']> };
  CatalogDeletePayload: CatalogDeletePayload;
  DateTime: Scalars['DateTime']['output'];
  Decimal: Scalars['Decimal']['output'];
  ExplainedClause: ExplainedClause;
  Explanation: Explanation;
  ExplanationStep: ExplanationStep;
  Facet: FacetModel;
  FacetRange: FacetRangeModel;
  FacetValue: FacetValue;
  Filter: Filter;
  FilterInput: FilterInput;
  FilterSelection: FilterSelection;
  FilterValue: FilterValue;
  Hit: Omit<Hit, 'product' | 'variant'> & { product: ResolversParentTypes['Product'], variant: ResolversParentTypes['Variant'] };
  Listing: ListingModel;
  ListingSelection: ListingSelection;
  Money: Money;
  Mutation: Record<PropertyKey, never>;
  PageInfo: PageInfo;
  Product: ProductModel;
  ProductPage: ProductPageModel;
  ProductSaveInput: ProductSaveInput;
  ProductSavePayload: Omit<ProductSavePayload, 'product'> & { product?: Maybe<ResolversParentTypes['Product']> };
  ProductsSavePayload: Omit<ProductsSavePayload, 'products'> & { products: Array<ResolversParentTypes['Product']> };
  Query: Record<PropertyKey, never>;
  RuleDifference: RuleDifferenceModel;
  RulePreview: RulePreviewModel;
  RuleProblem: RuleProblem;
  Section: SectionModel;
  SectionCount: Omit<SectionCount, 'section'> & { section: ResolversParentTypes['Section'] };
  SectionPage: Omit<SectionPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Section']> };
  SectionPinsSetPayload: SectionPinsSetPayload;
  SectionSaveInput: SectionSaveInput;
  SectionSavePayload: Omit<SectionSavePayload, 'section'> & { section?: Maybe<ResolversParentTypes['Section']> };
  SectionsSavePayload: Omit<SectionsSavePayload, 'sections'> & { sections: Array<ResolversParentTypes['Section']> };
  Suggestions: SuggestionsModel;
  SynonymGroup: SynonymGroupModel;
  SynonymGroupPayload: Omit<SynonymGroupPayload, 'group'> & { group?: Maybe<ResolversParentTypes['SynonymGroup']> };
  Uncovered: UncoveredModel;
  UncoveredValue: UncoveredValue;
  UserError: UserError;
  Variant: VariantModel;
  VariantSaveInput: VariantSaveInput;
  VariantSavePayload: Omit<VariantSavePayload, 'variant'> & { variant?: Maybe<ResolversParentTypes['Variant']> };
  VariantsSavePayload: Omit<VariantsSavePayload, 'variants'> & { variants: Array<ResolversParentTypes['Variant']> };
  Int: Scalars['Int']['output'];
  Boolean: Scalars['Boolean']['output'];
};

export type CacheControlDirectiveArgs = {
  maxAge?: Maybe<Scalars['Int']['input']>;
  scope?: Maybe<CacheControlScope>;
  staleAllowed?: Maybe<Scalars['Boolean']['input']>;
};

export type CacheControlDirectiveResolver<Result, Parent, ContextType = CatalogFacetContext, Args = CacheControlDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AttributeResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Attribute'] = ResolversParentTypes['Attribute']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type AttributeAliasResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['AttributeAlias'] = ResolversParentTypes['AttributeAlias']> = {
  attribute?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  sources?: Resolver<Array<ResolversTypes['AttributeAliasSource']>, ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type AttributeAliasSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['AttributeAliasSavePayload'] = ResolversParentTypes['AttributeAliasSavePayload']> = {
  alias?: Resolver<Maybe<ResolversTypes['AttributeAlias']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type AttributeAliasSourceResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['AttributeAliasSource'] = ResolversParentTypes['AttributeAliasSource']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type BucketResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Bucket'] = ResolversParentTypes['Bucket']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  max?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  min?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
};

export type CatalogAttributeResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['CatalogAttribute'] = ResolversParentTypes['CatalogAttribute']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  numeric?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  unit?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  useCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['CatalogAttributeValue']>, ParentType, ContextType, RequireFields<CatalogAttributeValuesArgs, 'first'>>;
};

export type CatalogAttributeValueResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['CatalogAttributeValue'] = ResolversParentTypes['CatalogAttributeValue']> = {
  label?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  useCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CatalogChangeResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['CatalogChange'] = ResolversParentTypes['CatalogChange']> = {
  product?: Resolver<Maybe<ResolversTypes['Product']>, ParentType, ContextType>;
  productId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type CatalogChangePageResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['CatalogChangePage'] = ResolversParentTypes['CatalogChangePage']> = {
  nodes?: Resolver<Array<ResolversTypes['CatalogChange']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type CatalogDeletePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['CatalogDeletePayload'] = ResolversParentTypes['CatalogDeletePayload']> = {
  deletedIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type ExplainedClauseResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ExplainedClause'] = ResolversParentTypes['ExplainedClause']> = {
  actual?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  column?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ExplanationResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Explanation'] = ResolversParentTypes['Explanation']> = {
  listed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  steps?: Resolver<Array<ResolversTypes['ExplanationStep']>, ParentType, ContextType>;
};

export type ExplanationStepResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ExplanationStep'] = ResolversParentTypes['ExplanationStep']> = {
  clauses?: Resolver<Array<ResolversTypes['ExplainedClause']>, ParentType, ContextType>;
  filter?: Resolver<Maybe<ResolversTypes['Filter']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ExplanationStepKind'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  passed?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  value?: Resolver<Maybe<ResolversTypes['FilterValue']>, ParentType, ContextType>;
};

export type FacetResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Facet'] = ResolversParentTypes['Facet']> = {
  filter?: Resolver<ResolversTypes['Filter'], ParentType, ContextType>;
  range?: Resolver<Maybe<ResolversTypes['FacetRange']>, ParentType, ContextType>;
  valueCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['FacetValue']>, ParentType, ContextType, RequireFields<FacetValuesArgs, 'first'>>;
};

export type FacetRangeResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['FacetRange'] = ResolversParentTypes['FacetRange']> = {
  histogram?: Resolver<Array<ResolversTypes['Bucket']>, ParentType, ContextType, RequireFields<FacetRangeHistogramArgs, 'buckets'>>;
  max?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  min?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
};

export type FacetValueResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['FacetValue'] = ResolversParentTypes['FacetValue']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  selected?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['FilterValue'], ParentType, ContextType>;
};

export type FilterResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Filter'] = ResolversParentTypes['Filter']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type FilterSelectionResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['FilterSelection'] = ResolversParentTypes['FilterSelection']> = {
  filter?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  max?: Resolver<Maybe<ResolversTypes['Decimal']>, ParentType, ContextType>;
  min?: Resolver<Maybe<ResolversTypes['Decimal']>, ParentType, ContextType>;
  values?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type FilterValueResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['FilterValue'] = ResolversParentTypes['FilterValue']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type HitResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Hit'] = ResolversParentTypes['Hit']> = {
  pinned?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  product?: Resolver<ResolversTypes['Product'], ParentType, ContextType>;
  variant?: Resolver<ResolversTypes['Variant'], ParentType, ContextType>;
};

export type ListingResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Listing'] = ResolversParentTypes['Listing']> = {
  facet?: Resolver<Maybe<ResolversTypes['Facet']>, ParentType, ContextType, RequireFields<ListingFacetArgs, 'filter'>>;
  facets?: Resolver<Maybe<Array<ResolversTypes['Facet']>>, ParentType, ContextType>;
  hits?: Resolver<Array<ResolversTypes['Hit']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  section?: Resolver<Maybe<ResolversTypes['Section']>, ParentType, ContextType>;
  selection?: Resolver<ResolversTypes['ListingSelection'], ParentType, ContextType>;
  subsections?: Resolver<Array<ResolversTypes['SectionCount']>, ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ListingSelectionResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ListingSelection'] = ResolversParentTypes['ListingSelection']> = {
  filters?: Resolver<Array<ResolversTypes['FilterSelection']>, ParentType, ContextType>;
  inStock?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  search?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  section?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  sort?: Resolver<ResolversTypes['ProductSort'], ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  attributeAliasDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationAttributeAliasDeleteArgs, 'attribute'>>;
  attributeAliasSave?: Resolver<ResolversTypes['AttributeAliasSavePayload'], ParentType, ContextType, RequireFields<MutationAttributeAliasSaveArgs, 'input'>>;
  productDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationProductDeleteArgs, 'id'>>;
  productSave?: Resolver<ResolversTypes['ProductSavePayload'], ParentType, ContextType, RequireFields<MutationProductSaveArgs, 'input'>>;
  productsDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationProductsDeleteArgs, 'ids'>>;
  productsSave?: Resolver<ResolversTypes['ProductsSavePayload'], ParentType, ContextType, RequireFields<MutationProductsSaveArgs, 'inputs'>>;
  sectionDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationSectionDeleteArgs, 'id'>>;
  sectionPinsSet?: Resolver<ResolversTypes['SectionPinsSetPayload'], ParentType, ContextType, RequireFields<MutationSectionPinsSetArgs, 'productIds'>>;
  sectionSave?: Resolver<ResolversTypes['SectionSavePayload'], ParentType, ContextType, RequireFields<MutationSectionSaveArgs, 'input'>>;
  sectionsDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationSectionsDeleteArgs, 'ids'>>;
  sectionsSave?: Resolver<ResolversTypes['SectionsSavePayload'], ParentType, ContextType, RequireFields<MutationSectionsSaveArgs, 'inputs'>>;
  synonymGroupDelete?: Resolver<ResolversTypes['SynonymGroupPayload'], ParentType, ContextType, RequireFields<MutationSynonymGroupDeleteArgs, 'id'>>;
  synonymGroupSave?: Resolver<ResolversTypes['SynonymGroupPayload'], ParentType, ContextType, RequireFields<MutationSynonymGroupSaveArgs, 'phrases'>>;
  variantDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationVariantDeleteArgs, 'id'>>;
  variantSave?: Resolver<ResolversTypes['VariantSavePayload'], ParentType, ContextType, RequireFields<MutationVariantSaveArgs, 'input'>>;
  variantsDelete?: Resolver<ResolversTypes['CatalogDeletePayload'], ParentType, ContextType, RequireFields<MutationVariantsDeleteArgs, 'ids'>>;
  variantsSave?: Resolver<ResolversTypes['VariantsSavePayload'], ParentType, ContextType, RequireFields<MutationVariantsSaveArgs, 'inputs'>>;
};

export type PageInfoResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type ProductResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Product'] = ResolversParentTypes['Product'], FederationReferenceType extends FederationReferenceTypes['Product'] = FederationReferenceTypes['Product']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Product']> | FederationReferenceType, FederationReferenceType, ContextType>;
  attributes?: Resolver<Array<ResolversTypes['Attribute']>, ParentType, ContextType>;
  barcode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  brand?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  descriptionHtml?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  images?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  published?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  sections?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  seller?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  variants?: Resolver<Array<ResolversTypes['Variant']>, ParentType, ContextType>;
};

export type ProductPageResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ProductPage'] = ResolversParentTypes['ProductPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ProductSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ProductSavePayload'] = ResolversParentTypes['ProductSavePayload']> = {
  product?: Resolver<Maybe<ResolversTypes['Product']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type ProductsSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['ProductsSavePayload'] = ResolversParentTypes['ProductsSavePayload']> = {
  products?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  attribute?: Resolver<Maybe<ResolversTypes['CatalogAttribute']>, ParentType, ContextType, RequireFields<QueryAttributeArgs, 'name'>>;
  attributeAliases?: Resolver<Array<ResolversTypes['AttributeAlias']>, ParentType, ContextType>;
  attributes?: Resolver<Array<ResolversTypes['CatalogAttribute']>, ParentType, ContextType, RequireFields<QueryAttributesArgs, 'first'>>;
  browse?: Resolver<ResolversTypes['Listing'], ParentType, ContextType, RequireFields<QueryBrowseArgs, 'first' | 'inStock' | 'sort'>>;
  catalogChanges?: Resolver<ResolversTypes['CatalogChangePage'], ParentType, ContextType, RequireFields<QueryCatalogChangesArgs, 'first'>>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  explain?: Resolver<ResolversTypes['Explanation'], ParentType, ContextType, RequireFields<QueryExplainArgs, 'inStock' | 'productId'>>;
  listingAt?: Resolver<Maybe<ResolversTypes['Listing']>, ParentType, ContextType, RequireFields<QueryListingAtArgs, 'first' | 'path'>>;
  pinnedProducts?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType, Partial<QueryPinnedProductsArgs>>;
  product?: Resolver<Maybe<ResolversTypes['Product']>, ParentType, ContextType, Partial<QueryProductArgs>>;
  products?: Resolver<ResolversTypes['ProductPage'], ParentType, ContextType, RequireFields<QueryProductsArgs, 'first'>>;
  rulePreview?: Resolver<ResolversTypes['RulePreview'], ParentType, ContextType, RequireFields<QueryRulePreviewArgs, 'rule'>>;
  section?: Resolver<Maybe<ResolversTypes['Section']>, ParentType, ContextType, Partial<QuerySectionArgs>>;
  sectionList?: Resolver<ResolversTypes['SectionPage'], ParentType, ContextType, RequireFields<QuerySectionListArgs, 'first'>>;
  sections?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  suggestions?: Resolver<ResolversTypes['Suggestions'], ParentType, ContextType, RequireFields<QuerySuggestionsArgs, 'first' | 'text'>>;
  synonymGroups?: Resolver<Array<ResolversTypes['SynonymGroup']>, ParentType, ContextType>;
  uncoveredValues?: Resolver<ResolversTypes['Uncovered'], ParentType, ContextType, Partial<QueryUncoveredValuesArgs>>;
  variant?: Resolver<Maybe<ResolversTypes['Variant']>, ParentType, ContextType, RequireFields<QueryVariantArgs, 'id'>>;
};

export type RuleDifferenceResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['RuleDifference'] = ResolversParentTypes['RuleDifference']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sample?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType, RequireFields<RuleDifferenceSampleArgs, 'first'>>;
};

export type RulePreviewResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['RulePreview'] = ResolversParentTypes['RulePreview']> = {
  joining?: Resolver<Maybe<ResolversTypes['RuleDifference']>, ParentType, ContextType>;
  leaving?: Resolver<Maybe<ResolversTypes['RuleDifference']>, ParentType, ContextType>;
  matchCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  problems?: Resolver<Array<ResolversTypes['RuleProblem']>, ParentType, ContextType>;
  sample?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType, RequireFields<RulePreviewSampleArgs, 'first'>>;
};

export type RuleProblemResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['RuleProblem'] = ResolversParentTypes['RuleProblem']> = {
  column?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  length?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  line?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  suggestion?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SectionResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Section'] = ResolversParentTypes['Section'], FederationReferenceType extends FederationReferenceTypes['Section'] = FederationReferenceTypes['Section']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Section']> | FederationReferenceType, FederationReferenceType, ContextType>;
  breadcrumbs?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  children?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['Section']>, ParentType, ContextType>;
  path?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  position?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  slug?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type SectionCountResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SectionCount'] = ResolversParentTypes['SectionCount']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  section?: Resolver<ResolversTypes['Section'], ParentType, ContextType>;
};

export type SectionPageResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SectionPage'] = ResolversParentTypes['SectionPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type SectionPinsSetPayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SectionPinsSetPayload'] = ResolversParentTypes['SectionPinsSetPayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SectionSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SectionSavePayload'] = ResolversParentTypes['SectionSavePayload']> = {
  section?: Resolver<Maybe<ResolversTypes['Section']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SectionsSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SectionsSavePayload'] = ResolversParentTypes['SectionsSavePayload']> = {
  sections?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SuggestionsResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Suggestions'] = ResolversParentTypes['Suggestions']> = {
  hits?: Resolver<Array<ResolversTypes['Hit']>, ParentType, ContextType>;
  phrases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  sections?: Resolver<Array<ResolversTypes['Section']>, ParentType, ContextType>;
};

export type SynonymGroupResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SynonymGroup'] = ResolversParentTypes['SynonymGroup']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  phrases?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
};

export type SynonymGroupPayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['SynonymGroupPayload'] = ResolversParentTypes['SynonymGroupPayload']> = {
  group?: Resolver<Maybe<ResolversTypes['SynonymGroup']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type UncoveredResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Uncovered'] = ResolversParentTypes['Uncovered']> = {
  productCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sample?: Resolver<Array<ResolversTypes['Product']>, ParentType, ContextType, RequireFields<UncoveredSampleArgs, 'first'>>;
  values?: Resolver<Array<ResolversTypes['UncoveredValue']>, ParentType, ContextType, RequireFields<UncoveredValuesArgs, 'first'>>;
};

export type UncoveredValueResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['UncoveredValue'] = ResolversParentTypes['UncoveredValue']> = {
  attribute?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  productCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type UserErrorResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  field?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type VariantResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['Variant'] = ResolversParentTypes['Variant'], FederationReferenceType extends FederationReferenceTypes['Variant'] = FederationReferenceTypes['Variant']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Variant']> | FederationReferenceType, FederationReferenceType, ContextType>;
  attributes?: Resolver<Array<ResolversTypes['Attribute']>, ParentType, ContextType>;
  barcode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  catalogCompareAtPrice?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  catalogPrice?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  compareAtPrice?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  image?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  importedStock?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  price?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  product?: Resolver<ResolversTypes['Product'], ParentType, ContextType>;
  published?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  seller?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  sku?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type VariantSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['VariantSavePayload'] = ResolversParentTypes['VariantSavePayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  variant?: Resolver<Maybe<ResolversTypes['Variant']>, ParentType, ContextType>;
};

export type VariantsSavePayloadResolvers<ContextType = CatalogFacetContext, ParentType extends ResolversParentTypes['VariantsSavePayload'] = ResolversParentTypes['VariantsSavePayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  variants?: Resolver<Array<ResolversTypes['Variant']>, ParentType, ContextType>;
};

export type Resolvers<ContextType = CatalogFacetContext> = {
  Attribute?: AttributeResolvers<ContextType>;
  AttributeAlias?: AttributeAliasResolvers<ContextType>;
  AttributeAliasSavePayload?: AttributeAliasSavePayloadResolvers<ContextType>;
  AttributeAliasSource?: AttributeAliasSourceResolvers<ContextType>;
  Bucket?: BucketResolvers<ContextType>;
  CatalogAttribute?: CatalogAttributeResolvers<ContextType>;
  CatalogAttributeValue?: CatalogAttributeValueResolvers<ContextType>;
  CatalogChange?: CatalogChangeResolvers<ContextType>;
  CatalogChangePage?: CatalogChangePageResolvers<ContextType>;
  CatalogDeletePayload?: CatalogDeletePayloadResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Decimal?: GraphQLScalarType;
  ExplainedClause?: ExplainedClauseResolvers<ContextType>;
  Explanation?: ExplanationResolvers<ContextType>;
  ExplanationStep?: ExplanationStepResolvers<ContextType>;
  Facet?: FacetResolvers<ContextType>;
  FacetRange?: FacetRangeResolvers<ContextType>;
  FacetValue?: FacetValueResolvers<ContextType>;
  Filter?: FilterResolvers<ContextType>;
  FilterSelection?: FilterSelectionResolvers<ContextType>;
  FilterValue?: FilterValueResolvers<ContextType>;
  Hit?: HitResolvers<ContextType>;
  Listing?: ListingResolvers<ContextType>;
  ListingSelection?: ListingSelectionResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Product?: ProductResolvers<ContextType>;
  ProductPage?: ProductPageResolvers<ContextType>;
  ProductSavePayload?: ProductSavePayloadResolvers<ContextType>;
  ProductsSavePayload?: ProductsSavePayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RuleDifference?: RuleDifferenceResolvers<ContextType>;
  RulePreview?: RulePreviewResolvers<ContextType>;
  RuleProblem?: RuleProblemResolvers<ContextType>;
  Section?: SectionResolvers<ContextType>;
  SectionCount?: SectionCountResolvers<ContextType>;
  SectionPage?: SectionPageResolvers<ContextType>;
  SectionPinsSetPayload?: SectionPinsSetPayloadResolvers<ContextType>;
  SectionSavePayload?: SectionSavePayloadResolvers<ContextType>;
  SectionsSavePayload?: SectionsSavePayloadResolvers<ContextType>;
  Suggestions?: SuggestionsResolvers<ContextType>;
  SynonymGroup?: SynonymGroupResolvers<ContextType>;
  SynonymGroupPayload?: SynonymGroupPayloadResolvers<ContextType>;
  Uncovered?: UncoveredResolvers<ContextType>;
  UncoveredValue?: UncoveredValueResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  Variant?: VariantResolvers<ContextType>;
  VariantSavePayload?: VariantSavePayloadResolvers<ContextType>;
  VariantsSavePayload?: VariantsSavePayloadResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = CatalogFacetContext> = {
  cacheControl?: CacheControlDirectiveResolver<any, any, ContextType>;
};
