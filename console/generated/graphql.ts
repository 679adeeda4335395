/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** A delivery address. */
export type AddressInput = {
  /** The town or city. */
  city: string;
  /** The two-letter ISO 3166 code. */
  country: string;
  /** The street and number. */
  line1: string;
  /** The flat, floor or company. */
  line2?: string | null | undefined;
  /** The recipient. */
  name: string;
  /** The postal code. */
  postalCode?: string | null | undefined;
  /** The state or province, as tax rates name it. */
  region?: string | null | undefined;
};

/** A named property. */
export type AttributeInput = {
  /** Its name. */
  name: string;
  /** One, or several for a list. `40` and `40 cm` can feed a range filter. */
  values: Array<string>;
};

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

/** Give exactly one field. */
export type CachePurgeInput = {
  /** One entry, as `SourceOutcome.key` shows it. */
  key?: string | null | undefined;
  /** Everything from this source. */
  source?: string | null | undefined;
  /** `search`, `feed`, `enrichment`, `search:TEXT`, `feed:NAME`, or one of a source's own tags. */
  tag?: string | null | undefined;
};

/** How to reach a buyer. */
export type ContactInput = {
  /** An email address. */
  email: string;
  /** A telephone number, for the carrier. */
  phone?: string | null | undefined;
};

/** Give `percentOff` or `amountOff`, not both. */
export type CouponSaveInput = {
  /** Taken off the lines, never off shipping. */
  amountOff?: string | null | undefined;
  /** What buyers type. Letter case does not matter. */
  code: string;
  /** When it stops working. */
  endsAt?: string | null | undefined;
  /** The most orders that may use it. */
  maxUses?: number | null | undefined;
  /** The most orders of one customer that may use it. Guests must then sign in. */
  maxUsesPerCustomer?: number | null | undefined;
  /** The least subtotal that it applies to. */
  minTotal?: string | null | undefined;
  /** Above 0, up to 100. */
  percentOff?: string | null | undefined;
  /** When it starts to work. */
  startsAt?: string | null | undefined;
};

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

/** What can happen to an order. */
export type OrderEventKind =
  /** The buyer or the shop cancelled, or a queued order could not be filled. */
  | 'CANCELLED'
  /** The order was delivered. */
  | 'COMPLETED'
  /** Contact, address or shipping method changed. */
  | 'DETAILS_SET'
  /** The order was not paid in time. */
  | 'EXPIRED'
  /** The order was paid. */
  | 'PAID'
  /** A payment failed or ran out. */
  | 'PAYMENT_FAILED'
  /** A payment came that the order could not use, and is being sent back. */
  | 'PAYMENT_RETURNED'
  /** The buyer chose how to pay. */
  | 'PAYMENT_STARTED'
  /** The order was accepted. */
  | 'PLACED'
  /** Some or all of the money is being sent back. */
  | 'REFUNDED'
  /** The payment provider could not send a refund. */
  | 'REFUND_FAILED'
  /** The order left the shop. */
  | 'SHIPPED';

/** Some units of one variant. */
export type OrderLineInput = {
  /** From 1 to 10,000. */
  quantity: number;
  /** The variant's id. */
  variantId: string;
};

/** A payment that arrived outside any provider. */
export type OrderPaymentRecordInput = {
  /** The order's id. */
  orderId: string;
  /** Your own reference, such as the bank's. */
  reference?: string | null | undefined;
};

/** An order and how it will be paid. */
export type OrderPaymentStartInput = {
  /** Needed unless the total is zero. */
  method?: PaymentMethodKind | null | undefined;
  /** The order's id. */
  orderId: string;
  /** Where Stripe sends the buyer afterwards, paid or not. Needed for STRIPE. */
  returnUrl?: string | null | undefined;
};

/** Contact, address and shipping method are optional until payment starts, so that a flash sale takes one call. */
export type OrderPlaceInput = {
  /** Where the order goes. */
  address?: AddressInput | null | undefined;
  /** How to reach the buyer. */
  contact?: ContactInput | null | undefined;
  /** A coupon's code, in any letter case. */
  couponCode?: string | null | undefined;
  /** When given, a different total is refused with PRICE_CHANGED. */
  expectedTotal?: string | null | undefined;
  /** The same customer and key always give the same order. Up to 200 characters. */
  idempotencyKey: string;
  /** Up to 100 lines. Lines of one variant are added together. */
  lines: Array<OrderLineInput>;
  /** One of the quote's `shippingOptions`. */
  shippingMethodId?: string | null | undefined;
};

/** What to price. */
export type OrderQuoteInput = {
  /** The destination's two-letter ISO 3166 code, for shipping and tax. */
  country?: string | null | undefined;
  /** A coupon's code. */
  couponCode?: string | null | undefined;
  /** Up to 100 lines. */
  lines: Array<OrderLineInput>;
  /** The destination's state or province, for tax. */
  region?: string | null | undefined;
  /** One of `shippingOptions`. */
  shippingMethodId?: string | null | undefined;
};

/** With neither `lines` nor `amount`, everything that is left is refunded. */
export type OrderRefundInput = {
  /** Money to refund besides the lines, such as shipping or goodwill. */
  amount?: string | null | undefined;
  /** A second refund of this order with the same key does nothing. */
  idempotencyKey?: string | null | undefined;
  /** Units to refund, at what was paid for them. Units not yet shipped are released. */
  lines?: Array<OrderLineInput> | null | undefined;
  /** The order's id. */
  orderId: string;
  /** Shown in the timeline, to the buyer too. */
  reason?: string | null | undefined;
  /** Whether refunded units that had shipped are back on hand. */
  restock?: boolean | null | undefined;
};

/** An order and its parcel. */
export type OrderShipInput = {
  /** Who carries it. */
  carrier?: string | null | undefined;
  /** The order's id. */
  orderId: string;
  /** The carrier's code for it. */
  trackingCode?: string | null | undefined;
};

/** Where an order is in its life. */
export type OrderState =
  /** Stock is reserved until `expiresAt`. */
  | 'AWAITING_PAYMENT'
  /** Paid, and not yet sent. */
  | 'AWAITING_SHIPMENT'
  /** Accepted into the queue. No stock is promised yet. */
  | 'AWAITING_STOCK'
  /** Ended without delivery. `cancelReason` says why. */
  | 'CANCELLED'
  /** Delivered and paid. */
  | 'COMPLETED'
  /** A payment has been started. Stock is reserved until `expiresAt`. */
  | 'PAYING'
  /** Paid, then refunded in full. */
  | 'REFUNDED'
  /** Handed to the carrier. */
  | 'SHIPPED';

/** A partner key's settings. */
export type PartnerKeyInput = {
  /** Whose key it is, in up to 200 characters. */
  name: string;
  /** Its own request limit. Without one, the shop's limit for each client applies. */
  rateLimitPerMinute?: number | null | undefined;
  /** What it may read: at least one. */
  scopes?: Array<PartnerScope>;
};

/** A part of the partner contract. */
export type PartnerScope =
  /** How many units of a variant can be ordered. */
  | 'AVAILABILITY'
  /** Products, sections, listings and filters. */
  | 'CATALOG'
  /** The feed of catalog changes. */
  | 'CHANGES';

/** A way to pay. */
export type PaymentMethodKind =
  /** To the carrier, which an admin records. The order ships first. */
  | 'ON_DELIVERY'
  /** On a Stripe Checkout page. */
  | 'STRIPE'
  /** By bank transfer, which an admin records. */
  | 'TRANSFER';

/** How a payment stands. */
export type PaymentStatus =
  /** It failed, ran out, or was replaced by another. */
  | 'CLOSED'
  /** Waiting for the money. */
  | 'OPEN'
  /** The money arrived. */
  | 'PAID';

/** A product. A field left out stays as it is, and null clears it. */
export type ProductSaveInput = {
  /** Replaces all its attributes. */
  attributes?: Array<AttributeInput> | null | undefined;
  /** Text or HTML. Anything but formatting and links is removed. */
  description?: string | null | undefined;
  /** Left out, a new id is made. */
  id?: string | null | undefined;
  /** Addresses of pictures, the main one first. */
  images?: Array<string> | null | undefined;
  /** Required for a new product. */
  name?: string | null | undefined;
  /** A new product is published unless this is false. */
  published?: boolean | null | undefined;
  /** The ids of its sections. */
  sectionIds?: Array<string> | null | undefined;
  /** The supplier on a marketplace. */
  seller?: string | null | undefined;
  /** Made from the name when a new product has none. */
  slug?: string | null | undefined;
  /** All its variants, in order. Those not listed are deleted. */
  variants?: Array<VariantSaveInput> | null | undefined;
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

/** How a refund stands. */
export type RefundStatus =
  /** The provider could not send it. The shop must settle it by hand. */
  | 'FAILED'
  /** The shop sends it by hand, as the payment came. */
  | 'MANUAL'
  /** Waiting to be handed to the provider. */
  | 'PENDING'
  /** The provider has taken it. */
  | 'SENT';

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

/** A variant's price during a sale. */
export type SaleItemInput = {
  /** It applies while it is below the regular price. */
  price: string;
  /** The variant's id. */
  variantId: string;
};

/** Prices that hold for a time. */
export type SaleSaveInput = {
  /** When it ends. */
  endsAt: string;
  /** The sale to replace. Leave it out to create one. */
  id?: string | null | undefined;
  /** From 1 to 10,000 variants. */
  items: Array<SaleItemInput>;
  /** Shown to shoppers. */
  name: string;
  /** The most units that one customer may buy across the sale. Guests must then sign in. */
  perCustomerLimit?: number | null | undefined;
  /** When it opens. */
  startsAt: string;
};

/** Where a sale is in time. */
export type SaleStatus =
  /** Over. */
  | 'ENDED'
  /** Its prices are in force. */
  | 'OPEN'
  /** Not yet open. */
  | 'UPCOMING';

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

/** Why stock changed. */
export type StockReason =
  /** An admin adjusted it. */
  | 'ADJUSTED'
  /** An import gave a new figure. */
  | 'IMPORTED'
  /** Orders gave back units that had not shipped. */
  | 'RELEASED'
  /** Orders took units. */
  | 'RESERVED'
  /** Shipped units came back. */
  | 'RETURNED'
  /** An admin set it. */
  | 'SET'
  /** Units left with their orders. */
  | 'SHIPPED';

/** A variant. A field left out stays as it is, and null clears it. */
export type VariantSaveInput = {
  /** Replaces all its options. */
  attributes?: Array<AttributeInput> | null | undefined;
  /** A GTIN, EAN, UPC or ISBN. */
  barcode?: string | null | undefined;
  /** The price to show struck through. */
  compareAtPrice?: string | null | undefined;
  /** Left out, the variant is matched within its product by SKU or options, or else is new. */
  id?: string | null | undefined;
  /** The address of its own picture. */
  image?: string | null | undefined;
  /** In the shop's currency. */
  price?: string | null | undefined;
  /** The product to add it to. Not needed for an existing variant, or inside a product. */
  productId?: string | null | undefined;
  /** A new variant is published unless this is false. */
  published?: boolean | null | undefined;
  /** The stock keeping unit. */
  sku?: string | null | undefined;
  /** Acts as an imported figure: it sets the units on hand when it differs from the last one. */
  stock?: number | null | undefined;
};

export type OfficeCacheQueryVariables = Exact<{
  minutes: number;
}>;


export type OfficeCacheQuery = { cacheStatistics: { staleReads: number, layers: Array<{ layer: CacheLayer, hitRate: number }>, timeline: Array<{ at: string, memory: number, redis: number, database: number, upstream: number, failed: number }>, memory: { entries: number }, snapshots: { entries: number }, sources: Array<{ name: string, kinds: Array<string>, status: SourceStatus, pausedUntil: string | null, meanLatencyMs: number | null, lastError: string | null, timeline: Array<{ at: string, calls: number, failures: number }> }> } };

export type OfficeCachePurgeMutationVariables = Exact<{
  input: CachePurgeInput;
}>;


export type OfficeCachePurgeMutation = { cachePurge: { purgedCount: number, userErrors: Array<{ message: string }> } };

export type ConsoleExplainQueryVariables = Exact<{
  productId: string;
  section?: string | null | undefined;
  search?: string | null | undefined;
  filters?: Array<FilterInput> | FilterInput | null | undefined;
  inStock?: boolean | null | undefined;
}>;


export type ConsoleExplainQuery = { product: { name: string } | null, explain: { listed: boolean, steps: Array<{ passed: boolean, message: string, filter: { slug: string, name: string } | null, value: { slug: string, label: string, rule: string | null } | null, clauses: Array<{ text: string, line: number, column: number, actual: string }> }> } };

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


export type ConsoleFilterSaveMutation = { filterSave: { filter: { slug: string, version: number } | null, userErrors: Array<{ message: string }> } };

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

export type OfficeOrderCancelMutationVariables = Exact<{
  id: string;
}>;


export type OfficeOrderCancelMutation = { orderCancel: { userErrors: Array<{ message: string }> } };

export type OfficeOrderCompleteMutationVariables = Exact<{
  id: string;
}>;


export type OfficeOrderCompleteMutation = { orderComplete: { userErrors: Array<{ message: string }> } };

export type OfficeOrderShipMutationVariables = Exact<{
  input: OrderShipInput;
}>;


export type OfficeOrderShipMutation = { orderShip: { userErrors: Array<{ message: string }> } };

export type OfficeOrderPaymentRecordMutationVariables = Exact<{
  input: OrderPaymentRecordInput;
}>;


export type OfficeOrderPaymentRecordMutation = { orderPaymentRecord: { userErrors: Array<{ message: string }> } };

export type OfficeOrderRefundMutationVariables = Exact<{
  input: OrderRefundInput;
}>;


export type OfficeOrderRefundMutation = { orderRefund: { userErrors: Array<{ message: string }> } };

export type OfficeOrderQueryVariables = Exact<{
  id: string;
}>;


export type OfficeOrderQuery = { order: { id: string, number: string, state: OrderState, placedAt: string, couponCode: string | null, taxIncluded: boolean, lines: Array<{ variantId: string, name: string, sku: string | null, quantity: number, refundedQuantity: number, unitPrice: { amount: string, currency: string }, total: { amount: string, currency: string } }>, subtotal: { amount: string, currency: string }, discount: { amount: string, currency: string }, shipping: { amount: string, currency: string }, tax: { amount: string, currency: string }, total: { amount: string, currency: string }, paid: { amount: string, currency: string }, refunded: { amount: string, currency: string }, contact: { email: string, phone: string | null } | null, address: { name: string, line1: string, line2: string | null, city: string, region: string | null, postalCode: string | null, country: string } | null, shippingMethod: { name: string } | null, shipment: { carrier: string | null, trackingCode: string | null } | null, payments: Array<{ method: PaymentMethodKind, status: PaymentStatus, reference: string | null }>, refunds: Array<{ status: RefundStatus, amount: { amount: string, currency: string } }>, timeline: Array<{ kind: OrderEventKind, at: string, note: string | null }> } | null };

export type OfficeOrdersQueryVariables = Exact<{
  search?: string | null | undefined;
  state?: OrderState | null | undefined;
  after?: string | null | undefined;
}>;


export type OfficeOrdersQuery = { orders: { nodes: Array<{ id: string, number: string, state: OrderState, placedAt: string, contact: { email: string } | null, total: { amount: string, currency: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficePartnerKeyCreateMutationVariables = Exact<{
  input: PartnerKeyInput;
}>;


export type OfficePartnerKeyCreateMutation = { partnerKeyCreate: { secret: string | null, userErrors: Array<{ message: string }> } };

export type OfficePartnerKeyUpdateMutationVariables = Exact<{
  id: string;
  input: PartnerKeyInput;
}>;


export type OfficePartnerKeyUpdateMutation = { partnerKeyUpdate: { userErrors: Array<{ message: string }> } };

export type OfficePartnerKeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type OfficePartnerKeysQuery = { partnerKeys: { nodes: Array<{ id: string, name: string, prefix: string, scopes: Array<PartnerScope>, rateLimitPerMinute: number | null, createdAt: string, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficePartnerKeyRevokeMutationVariables = Exact<{
  id: string;
}>;


export type OfficePartnerKeyRevokeMutation = { partnerKeyRevoke: { userErrors: Array<{ message: string }> } };

export type OfficeProductSaveMutationVariables = Exact<{
  input: ProductSaveInput;
}>;


export type OfficeProductSaveMutation = { productSave: { userErrors: Array<{ message: string }> } };

export type OfficeProductQueryVariables = Exact<{
  id: string;
}>;


export type OfficeProductQuery = { product: { id: string, name: string, slug: string, published: boolean, descriptionHtml: string | null, attributes: Array<{ name: string, values: Array<string> }>, variants: Array<{ id: string, name: string, sku: string | null, published: boolean, catalogPrice: { amount: string, currency: string } | null, catalogCompareAtPrice: { amount: string } | null, stock: { onHand: number | null, reserved: number, available: number | null } | null }> } | null };

export type OfficeProductDeleteMutationVariables = Exact<{
  id: string;
}>;


export type OfficeProductDeleteMutation = { productDelete: { userErrors: Array<{ message: string }> } };

export type OfficeProductsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type OfficeProductsQuery = { products: { totalCount: number, nodes: Array<{ id: string, name: string, published: boolean, sections: Array<{ name: string }>, variants: Array<{ available: number | null, price: { amount: string, currency: string } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficeStockLedgerQueryVariables = Exact<{
  variantId: string;
  after?: string | null | undefined;
}>;


export type OfficeStockLedgerQuery = { stockLedger: { nodes: Array<{ at: string, reason: StockReason, onHandChange: number, available: number | null, note: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficeStockChangeMutationVariables = Exact<{
  variantId: string;
  units: number;
  note?: string | null | undefined;
  counted: boolean;
}>;


export type OfficeStockChangeMutation = { stockSet?: { userErrors: Array<{ message: string }> }, stockAdjust?: { userErrors: Array<{ message: string }> } };

export type OfficeVariantSaveMutationVariables = Exact<{
  input: VariantSaveInput;
}>;


export type OfficeVariantSaveMutation = { variantSave: { userErrors: Array<{ message: string }> } };

export type OfficeActivityQueryVariables = Exact<{
  minutes: number;
  saleId?: string | null | undefined;
}>;


export type OfficeActivityQuery = { orderActivity: Array<{ at: string, orders: number, available: number | null }> };

export type OfficeCouponSaveMutationVariables = Exact<{
  input: CouponSaveInput;
}>;


export type OfficeCouponSaveMutation = { couponSave: { userErrors: Array<{ message: string }> } };

export type OfficeCouponsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type OfficeCouponsQuery = { coupons: { nodes: Array<{ code: string, percentOff: string | null, uses: number, maxUses: number | null, maxUsesPerCustomer: number | null, startsAt: string | null, endsAt: string | null, amountOff: { amount: string, currency: string } | null, minTotal: { amount: string, currency: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficeCouponDeleteMutationVariables = Exact<{
  code: string;
}>;


export type OfficeCouponDeleteMutation = { couponDelete: { userErrors: Array<{ message: string }> } };

export type OfficeSaleSaveMutationVariables = Exact<{
  input: SaleSaveInput;
}>;


export type OfficeSaleSaveMutation = { saleSave: { userErrors: Array<{ message: string }> } };

export type OfficeSaleCandidatesQueryVariables = Exact<{
  search: string;
}>;


export type OfficeSaleCandidatesQuery = { products: { nodes: Array<{ id: string, name: string, variants: Array<{ id: string, name: string, catalogPrice: { amount: string } | null }> }> } };

export type OfficeSaleQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type OfficeSaleQuery = { sale: { id: string, name: string, status: SaleStatus, startsAt: string, endsAt: string, perCustomerLimit: number | null, itemCount: number, items: Array<{ variantId: string, name: string, price: { amount: string, currency: string } }> } | null };

export type OfficeSaleDeleteMutationVariables = Exact<{
  id: string;
}>;


export type OfficeSaleDeleteMutation = { saleDelete: { userErrors: Array<{ message: string }> } };

export type OfficeSalesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type OfficeSalesQuery = { sales: { nodes: Array<{ id: string, name: string, status: SaleStatus, startsAt: string, endsAt: string, itemCount: number }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficeDeadLettersQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type OfficeDeadLettersQuery = { deadLetters: { nodes: Array<{ id: string, topic: string, consumer: string, payload: string, attempts: number, error: string, failedAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OfficeDeadLettersReplayMutationVariables = Exact<{
  ids?: Array<string> | string | null | undefined;
}>;


export type OfficeDeadLettersReplayMutation = { deadLettersReplay: { replayed: number } };

export type OfficeQueuesQueryVariables = Exact<{ [key: string]: never; }>;


export type OfficeQueuesQuery = { queues: Array<{ topic: string, consumer: string, waiting: number, dead: number }> };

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

export type ShopGuestSessionMutationVariables = Exact<{ [key: string]: never; }>;


export type ShopGuestSessionMutation = { guestSessionCreate: { token: string | null, userErrors: Array<{ message: string }> } };

export type ShopCartFragment = { quantity: number, subtotal: { amount: string, currency: string }, lines: Array<{ variantId: string, name: string | null, quantity: number, total: { amount: string, currency: string } | null, variant: { image: string | null, product: { slug: string, images: Array<string> } } | null }> };

export type ShopCartContentsQueryVariables = Exact<{ [key: string]: never; }>;


export type ShopCartContentsQuery = { cart: { quantity: number, subtotal: { amount: string, currency: string }, lines: Array<{ variantId: string, name: string | null, quantity: number, total: { amount: string, currency: string } | null, variant: { image: string | null, product: { slug: string, images: Array<string> } } | null }> } };

export type ShopCartLineAddMutationVariables = Exact<{
  variantId: string;
}>;


export type ShopCartLineAddMutation = { cartLineAdd: { cart: { quantity: number, subtotal: { amount: string, currency: string }, lines: Array<{ variantId: string, name: string | null, quantity: number, total: { amount: string, currency: string } | null, variant: { image: string | null, product: { slug: string, images: Array<string> } } | null }> }, userErrors: Array<{ message: string }> } };

export type ShopCartLineSetMutationVariables = Exact<{
  variantId: string;
  quantity: number;
}>;


export type ShopCartLineSetMutation = { cartLineSet: { cart: { quantity: number, subtotal: { amount: string, currency: string }, lines: Array<{ variantId: string, name: string | null, quantity: number, total: { amount: string, currency: string } | null, variant: { image: string | null, product: { slug: string, images: Array<string> } } | null }> }, userErrors: Array<{ message: string }> } };

export type ShopCartClearMutationVariables = Exact<{ [key: string]: never; }>;


export type ShopCartClearMutation = { cartClear: { cart: { quantity: number, subtotal: { amount: string, currency: string }, lines: Array<{ variantId: string, name: string | null, quantity: number, total: { amount: string, currency: string } | null, variant: { image: string | null, product: { slug: string, images: Array<string> } } | null }> }, userErrors: Array<{ message: string }> } };

export type ShopOrderPlaceMutationVariables = Exact<{
  input: OrderPlaceInput;
}>;


export type ShopOrderPlaceMutation = { orderPlace: { order: { id: string } | null, userErrors: Array<{ message: string }> } };

export type ShopOrderFragment = { id: string, number: string, state: OrderState, taxIncluded: boolean, lines: Array<{ variantId: string, name: string, quantity: number, unitPrice: { amount: string, currency: string } }>, discount: { amount: string, currency: string }, shipping: { amount: string, currency: string }, tax: { amount: string, currency: string }, total: { amount: string, currency: string }, address: { name: string, line1: string, city: string, country: string } | null, shipment: { carrier: string | null, trackingCode: string | null } | null, payments: Array<{ status: PaymentStatus, instructions: string | null, redirectUrl: string | null }>, timeline: Array<{ kind: OrderEventKind, at: string }> };

export type ShopOrderByIdQueryVariables = Exact<{
  id: string;
}>;


export type ShopOrderByIdQuery = { order: { id: string, number: string, state: OrderState, taxIncluded: boolean, lines: Array<{ variantId: string, name: string, quantity: number, unitPrice: { amount: string, currency: string } }>, discount: { amount: string, currency: string }, shipping: { amount: string, currency: string }, tax: { amount: string, currency: string }, total: { amount: string, currency: string }, address: { name: string, line1: string, city: string, country: string } | null, shipment: { carrier: string | null, trackingCode: string | null } | null, payments: Array<{ status: PaymentStatus, instructions: string | null, redirectUrl: string | null }>, timeline: Array<{ kind: OrderEventKind, at: string }> } | null };

export type ShopOrderChangedSubscriptionVariables = Exact<{
  id: string;
}>;


export type ShopOrderChangedSubscription = { orderChanged: { id: string, number: string, state: OrderState, taxIncluded: boolean, lines: Array<{ variantId: string, name: string, quantity: number, unitPrice: { amount: string, currency: string } }>, discount: { amount: string, currency: string }, shipping: { amount: string, currency: string }, tax: { amount: string, currency: string }, total: { amount: string, currency: string }, address: { name: string, line1: string, city: string, country: string } | null, shipment: { carrier: string | null, trackingCode: string | null } | null, payments: Array<{ status: PaymentStatus, instructions: string | null, redirectUrl: string | null }>, timeline: Array<{ kind: OrderEventKind, at: string }> } | null };

export type ShopMyOrdersQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ShopMyOrdersQuery = { myOrders: { nodes: Array<{ id: string, number: string, state: OrderState, placedAt: string, total: { amount: string, currency: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ShopPaymentMethodsQueryVariables = Exact<{ [key: string]: never; }>;


export type ShopPaymentMethodsQuery = { paymentMethods: Array<{ kind: PaymentMethodKind, name: string, enabled: boolean }> };

export type ShopPaymentStartMutationVariables = Exact<{
  input: OrderPaymentStartInput;
}>;


export type ShopPaymentStartMutation = { orderPaymentStart: { payment: { redirectUrl: string | null } | null, userErrors: Array<{ message: string }> } };

export type ShopQuoteQueryVariables = Exact<{
  input: OrderQuoteInput;
}>;


export type ShopQuoteQuery = { orderQuote: { quote: { taxIncluded: boolean, lines: Array<{ variantId: string, name: string, quantity: number, unitPrice: { amount: string, currency: string } }>, discount: { amount: string, currency: string }, shipping: { amount: string, currency: string }, tax: { amount: string, currency: string }, total: { amount: string, currency: string }, shippingOptions: Array<{ methodId: string, name: string, price: { amount: string, currency: string } }> } | null, userErrors: Array<{ message: string }> } };

export type ShopSectionsQueryVariables = Exact<{ [key: string]: never; }>;


export type ShopSectionsQuery = { sections: Array<{ name: string, path: string }> };

export type ShopSelectionFragment = { section: string | null, search: string | null, inStock: boolean, sort: ProductSort, filters: Array<{ filter: string, values: Array<string>, min: string | null, max: string | null }> };

export type ShopFacetFragment = { valueCount: number, filter: { slug: string, name: string, tooltip: string | null, unit: string | null, group: { name: string } | null }, values: Array<{ count: number, value: { slug: string, label: string, tooltip: string | null, swatch: string | null } }>, range: { min: string, max: string, histogram: Array<{ min: string, max: string, count: number }> } | null };

export type ShopListingQueryVariables = Exact<{
  path: string;
  after?: string | null | undefined;
}>;


export type ShopListingQuery = { currency: string, listingAt: { path: string, totalCount: number, selection: { section: string | null, search: string | null, inStock: boolean, sort: ProductSort, filters: Array<{ filter: string, values: Array<string>, min: string | null, max: string | null }> }, section: { name: string, breadcrumbs: Array<{ name: string, path: string }> } | null, subsections: Array<{ count: number, section: { name: string, path: string } }>, facets: Array<{ valueCount: number, filter: { slug: string, name: string, tooltip: string | null, unit: string | null, group: { name: string } | null }, values: Array<{ count: number, value: { slug: string, label: string, tooltip: string | null, swatch: string | null } }>, range: { min: string, max: string, histogram: Array<{ min: string, max: string, count: number }> } | null }> | null, hits: Array<{ product: { id: string, slug: string, name: string, brand: string | null, images: Array<string> }, variant: { id: string, image: string | null, price: { amount: string, currency: string } | null, compareAtPrice: { amount: string, currency: string } | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type ShopFacetValueFragment = { count: number, value: { slug: string, label: string, tooltip: string | null, swatch: string | null } };

export type ShopFacetSearchQueryVariables = Exact<{
  path: string;
  filter: string;
  search?: string | null | undefined;
}>;


export type ShopFacetSearchQuery = { listingAt: { facet: { values: Array<{ count: number, value: { slug: string, label: string, tooltip: string | null, swatch: string | null } }> } | null } | null };

export type ShopFavouriteQueryVariables = Exact<{
  productId: string;
}>;


export type ShopFavouriteQuery = { favourite: { savedAt: string } | null };

export type ShopFavouriteAddMutationVariables = Exact<{
  productId: string;
}>;


export type ShopFavouriteAddMutation = { favouriteAdd: { userErrors: Array<{ message: string }> } };

export type ShopFavouriteRemoveMutationVariables = Exact<{
  productId: string;
}>;


export type ShopFavouriteRemoveMutation = { favouriteRemove: { userErrors: Array<{ message: string }> } };

export type ShopFavouritesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ShopFavouritesQuery = { favourites: { nodes: Array<{ product: { id: string, slug: string, name: string, brand: string | null, images: Array<string>, variants: Array<{ id: string, image: string | null, price: { amount: string, currency: string } | null, compareAtPrice: { amount: string, currency: string } | null }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ShopProductQueryVariables = Exact<{
  slug: string;
}>;


export type ShopProductQuery = { product: { description: string | null, id: string, slug: string, name: string, brand: string | null, images: Array<string>, sections: Array<{ breadcrumbs: Array<{ name: string, path: string }> }>, attributes: Array<{ name: string, values: Array<string> }>, variants: Array<{ name: string, available: number | null, id: string, image: string | null, attributes: Array<{ values: Array<string> }>, sale: { name: string, endsAt: string } | null, price: { amount: string, currency: string } | null, compareAtPrice: { amount: string, currency: string } | null }> } | null };

export type ShopRatingQueryVariables = Exact<{
  id: string;
}>;


export type ShopRatingQuery = { product: { enrichment: { rating: number | null, ratingScale: number | null, summary: string | null } | null } | null };

export type ShopSupplierSearchQueryVariables = Exact<{
  text: string;
  after?: string | null | undefined;
}>;


export type ShopSupplierSearchQuery = { aggregatedSearch: { totalCount: number, items: Array<{ id: string, title: string, brand: string | null, image: string | null, offers: Array<{ source: string, url: string | null, price: { amount: string, currency: string } | null }> }>, sources: Array<{ name: string, layer: CacheLayer | null, stale: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ShopCardProductFragment = { id: string, slug: string, name: string, brand: string | null, images: Array<string> };

export type ShopCardVariantFragment = { id: string, image: string | null, price: { amount: string, currency: string } | null, compareAtPrice: { amount: string, currency: string } | null };

export type ShopSuggestionsQueryVariables = Exact<{
  text: string;
}>;


export type ShopSuggestionsQuery = { suggestions: { phrases: Array<string>, sections: Array<{ path: string, breadcrumbs: Array<{ name: string }> }>, hits: Array<{ product: { slug: string, name: string, images: Array<string> } }> } };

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
export const ShopCartFragmentDoc = new TypedDocumentString(`
    fragment ShopCart on Cart {
  quantity
  subtotal {
    amount
    currency
  }
  lines {
    variantId
    name
    quantity
    total {
      amount
      currency
    }
    variant {
      image
      product {
        slug
        images
      }
    }
  }
}
    `, {"fragmentName":"ShopCart"}) as unknown as TypedDocumentString<ShopCartFragment, unknown>;
export const ShopOrderFragmentDoc = new TypedDocumentString(`
    fragment ShopOrder on Order {
  id
  number
  state
  lines {
    variantId
    name
    quantity
    unitPrice {
      amount
      currency
    }
  }
  discount {
    amount
    currency
  }
  shipping {
    amount
    currency
  }
  tax {
    amount
    currency
  }
  taxIncluded
  total {
    amount
    currency
  }
  address {
    name
    line1
    city
    country
  }
  shipment {
    carrier
    trackingCode
  }
  payments {
    status
    instructions
    redirectUrl
  }
  timeline {
    kind
    at
  }
}
    `, {"fragmentName":"ShopOrder"}) as unknown as TypedDocumentString<ShopOrderFragment, unknown>;
export const ShopSelectionFragmentDoc = new TypedDocumentString(`
    fragment ShopSelection on ListingSelection {
  section
  search
  inStock
  sort
  filters {
    filter
    values
    min
    max
  }
}
    `, {"fragmentName":"ShopSelection"}) as unknown as TypedDocumentString<ShopSelectionFragment, unknown>;
export const ShopFacetValueFragmentDoc = new TypedDocumentString(`
    fragment ShopFacetValue on FacetValue {
  value {
    slug
    label
    tooltip
    swatch
  }
  count
}
    `, {"fragmentName":"ShopFacetValue"}) as unknown as TypedDocumentString<ShopFacetValueFragment, unknown>;
export const ShopFacetFragmentDoc = new TypedDocumentString(`
    fragment ShopFacet on Facet {
  filter {
    slug
    name
    tooltip
    unit
    group {
      name
    }
  }
  valueCount
  values(first: 20) {
    ...ShopFacetValue
  }
  range {
    min
    max
    histogram(buckets: 24) {
      min
      max
      count
    }
  }
}
    fragment ShopFacetValue on FacetValue {
  value {
    slug
    label
    tooltip
    swatch
  }
  count
}`, {"fragmentName":"ShopFacet"}) as unknown as TypedDocumentString<ShopFacetFragment, unknown>;
export const ShopCardProductFragmentDoc = new TypedDocumentString(`
    fragment ShopCardProduct on Product {
  id
  slug
  name
  brand
  images
}
    `, {"fragmentName":"ShopCardProduct"}) as unknown as TypedDocumentString<ShopCardProductFragment, unknown>;
export const ShopCardVariantFragmentDoc = new TypedDocumentString(`
    fragment ShopCardVariant on Variant {
  id
  image
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}
    `, {"fragmentName":"ShopCardVariant"}) as unknown as TypedDocumentString<ShopCardVariantFragment, unknown>;
export const OfficeCacheDocument = new TypedDocumentString(`
    query OfficeCache($minutes: Int!) {
  cacheStatistics(minutes: $minutes) {
    layers {
      layer
      hitRate
    }
    staleReads
    timeline {
      at
      memory
      redis
      database
      upstream
      failed
    }
    memory {
      entries
    }
    snapshots {
      entries
    }
    sources {
      name
      kinds
      status
      pausedUntil
      meanLatencyMs
      lastError
      timeline {
        at
        calls
        failures
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeCacheQuery, OfficeCacheQueryVariables>;
export const OfficeCachePurgeDocument = new TypedDocumentString(`
    mutation OfficeCachePurge($input: CachePurgeInput!) {
  cachePurge(input: $input) {
    purgedCount
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeCachePurgeMutation, OfficeCachePurgeMutationVariables>;
export const ConsoleExplainDocument = new TypedDocumentString(`
    query ConsoleExplain($productId: ID!, $section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean) {
  product(id: $productId) {
    name
  }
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
      version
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
export const OfficeOrderCancelDocument = new TypedDocumentString(`
    mutation OfficeOrderCancel($id: ID!) {
  orderCancel(id: $id) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderCancelMutation, OfficeOrderCancelMutationVariables>;
export const OfficeOrderCompleteDocument = new TypedDocumentString(`
    mutation OfficeOrderComplete($id: ID!) {
  orderComplete(id: $id) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderCompleteMutation, OfficeOrderCompleteMutationVariables>;
export const OfficeOrderShipDocument = new TypedDocumentString(`
    mutation OfficeOrderShip($input: OrderShipInput!) {
  orderShip(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderShipMutation, OfficeOrderShipMutationVariables>;
export const OfficeOrderPaymentRecordDocument = new TypedDocumentString(`
    mutation OfficeOrderPaymentRecord($input: OrderPaymentRecordInput!) {
  orderPaymentRecord(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderPaymentRecordMutation, OfficeOrderPaymentRecordMutationVariables>;
export const OfficeOrderRefundDocument = new TypedDocumentString(`
    mutation OfficeOrderRefund($input: OrderRefundInput!) {
  orderRefund(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderRefundMutation, OfficeOrderRefundMutationVariables>;
export const OfficeOrderDocument = new TypedDocumentString(`
    query OfficeOrder($id: ID!) {
  order(id: $id) {
    id
    number
    state
    placedAt
    couponCode
    taxIncluded
    lines {
      variantId
      name
      sku
      quantity
      refundedQuantity
      unitPrice {
        amount
        currency
      }
      total {
        amount
        currency
      }
    }
    subtotal {
      amount
      currency
    }
    discount {
      amount
      currency
    }
    shipping {
      amount
      currency
    }
    tax {
      amount
      currency
    }
    total {
      amount
      currency
    }
    paid {
      amount
      currency
    }
    refunded {
      amount
      currency
    }
    contact {
      email
      phone
    }
    address {
      name
      line1
      line2
      city
      region
      postalCode
      country
    }
    shippingMethod {
      name
    }
    shipment {
      carrier
      trackingCode
    }
    payments {
      method
      status
      reference
    }
    refunds {
      status
      amount {
        amount
        currency
      }
    }
    timeline {
      kind
      at
      note
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrderQuery, OfficeOrderQueryVariables>;
export const OfficeOrdersDocument = new TypedDocumentString(`
    query OfficeOrders($search: String, $state: OrderState, $after: String) {
  orders(search: $search, state: $state, first: 25, after: $after) {
    nodes {
      id
      number
      state
      placedAt
      contact {
        email
      }
      total {
        amount
        currency
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeOrdersQuery, OfficeOrdersQueryVariables>;
export const OfficePartnerKeyCreateDocument = new TypedDocumentString(`
    mutation OfficePartnerKeyCreate($input: PartnerKeyInput!) {
  partnerKeyCreate(input: $input) {
    secret
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficePartnerKeyCreateMutation, OfficePartnerKeyCreateMutationVariables>;
export const OfficePartnerKeyUpdateDocument = new TypedDocumentString(`
    mutation OfficePartnerKeyUpdate($id: ID!, $input: PartnerKeyInput!) {
  partnerKeyUpdate(id: $id, input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficePartnerKeyUpdateMutation, OfficePartnerKeyUpdateMutationVariables>;
export const OfficePartnerKeysDocument = new TypedDocumentString(`
    query OfficePartnerKeys($after: String) {
  partnerKeys(first: 25, after: $after) {
    nodes {
      id
      name
      prefix
      scopes
      rateLimitPerMinute
      createdAt
      revokedAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficePartnerKeysQuery, OfficePartnerKeysQueryVariables>;
export const OfficePartnerKeyRevokeDocument = new TypedDocumentString(`
    mutation OfficePartnerKeyRevoke($id: ID!) {
  partnerKeyRevoke(id: $id) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficePartnerKeyRevokeMutation, OfficePartnerKeyRevokeMutationVariables>;
export const OfficeProductSaveDocument = new TypedDocumentString(`
    mutation OfficeProductSave($input: ProductSaveInput!) {
  productSave(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeProductSaveMutation, OfficeProductSaveMutationVariables>;
export const OfficeProductDocument = new TypedDocumentString(`
    query OfficeProduct($id: ID!) {
  product(id: $id) {
    id
    name
    slug
    published
    descriptionHtml
    attributes {
      name
      values
    }
    variants {
      id
      name
      sku
      published
      catalogPrice {
        amount
        currency
      }
      catalogCompareAtPrice {
        amount
      }
      stock {
        onHand
        reserved
        available
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeProductQuery, OfficeProductQueryVariables>;
export const OfficeProductDeleteDocument = new TypedDocumentString(`
    mutation OfficeProductDelete($id: ID!) {
  productDelete(id: $id) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeProductDeleteMutation, OfficeProductDeleteMutationVariables>;
export const OfficeProductsDocument = new TypedDocumentString(`
    query OfficeProducts($search: String, $after: String) {
  products(search: $search, first: 25, after: $after) {
    totalCount
    nodes {
      id
      name
      published
      sections {
        name
      }
      variants {
        price {
          amount
          currency
        }
        available
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeProductsQuery, OfficeProductsQueryVariables>;
export const OfficeStockLedgerDocument = new TypedDocumentString(`
    query OfficeStockLedger($variantId: ID!, $after: String) {
  stockLedger(variantId: $variantId, first: 5, after: $after) {
    nodes {
      at
      reason
      onHandChange
      available
      note
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeStockLedgerQuery, OfficeStockLedgerQueryVariables>;
export const OfficeStockChangeDocument = new TypedDocumentString(`
    mutation OfficeStockChange($variantId: ID!, $units: Int!, $note: String, $counted: Boolean!) {
  stockSet(input: {variantId: $variantId, onHand: $units, note: $note}) @include(if: $counted) {
    userErrors {
      message
    }
  }
  stockAdjust(input: {variantId: $variantId, change: $units, note: $note}) @skip(if: $counted) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeStockChangeMutation, OfficeStockChangeMutationVariables>;
export const OfficeVariantSaveDocument = new TypedDocumentString(`
    mutation OfficeVariantSave($input: VariantSaveInput!) {
  variantSave(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeVariantSaveMutation, OfficeVariantSaveMutationVariables>;
export const OfficeActivityDocument = new TypedDocumentString(`
    query OfficeActivity($minutes: Int!, $saleId: ID) {
  orderActivity(minutes: $minutes, buckets: 60, saleId: $saleId) {
    at
    orders
    available
  }
}
    `) as unknown as TypedDocumentString<OfficeActivityQuery, OfficeActivityQueryVariables>;
export const OfficeCouponSaveDocument = new TypedDocumentString(`
    mutation OfficeCouponSave($input: CouponSaveInput!) {
  couponSave(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeCouponSaveMutation, OfficeCouponSaveMutationVariables>;
export const OfficeCouponsDocument = new TypedDocumentString(`
    query OfficeCoupons($search: String, $after: String) {
  coupons(search: $search, first: 25, after: $after) {
    nodes {
      code
      percentOff
      amountOff {
        amount
        currency
      }
      uses
      maxUses
      maxUsesPerCustomer
      minTotal {
        amount
        currency
      }
      startsAt
      endsAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeCouponsQuery, OfficeCouponsQueryVariables>;
export const OfficeCouponDeleteDocument = new TypedDocumentString(`
    mutation OfficeCouponDelete($code: String!) {
  couponDelete(code: $code) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeCouponDeleteMutation, OfficeCouponDeleteMutationVariables>;
export const OfficeSaleSaveDocument = new TypedDocumentString(`
    mutation OfficeSaleSave($input: SaleSaveInput!) {
  saleSave(input: $input) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeSaleSaveMutation, OfficeSaleSaveMutationVariables>;
export const OfficeSaleCandidatesDocument = new TypedDocumentString(`
    query OfficeSaleCandidates($search: String!) {
  products(search: $search, first: 5) {
    nodes {
      id
      name
      variants {
        id
        name
        catalogPrice {
          amount
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeSaleCandidatesQuery, OfficeSaleCandidatesQueryVariables>;
export const OfficeSaleDocument = new TypedDocumentString(`
    query OfficeSale($id: ID!, $after: String) {
  sale(id: $id) {
    id
    name
    status
    startsAt
    endsAt
    perCustomerLimit
    itemCount
    items(first: 1000, after: $after) {
      variantId
      name
      price {
        amount
        currency
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeSaleQuery, OfficeSaleQueryVariables>;
export const OfficeSaleDeleteDocument = new TypedDocumentString(`
    mutation OfficeSaleDelete($id: ID!) {
  saleDelete(id: $id) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeSaleDeleteMutation, OfficeSaleDeleteMutationVariables>;
export const OfficeSalesDocument = new TypedDocumentString(`
    query OfficeSales($after: String) {
  sales(after: $after) {
    nodes {
      id
      name
      status
      startsAt
      endsAt
      itemCount
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeSalesQuery, OfficeSalesQueryVariables>;
export const OfficeDeadLettersDocument = new TypedDocumentString(`
    query OfficeDeadLetters($after: String) {
  deadLetters(first: 20, after: $after) {
    nodes {
      id
      topic
      consumer
      payload
      attempts
      error
      failedAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<OfficeDeadLettersQuery, OfficeDeadLettersQueryVariables>;
export const OfficeDeadLettersReplayDocument = new TypedDocumentString(`
    mutation OfficeDeadLettersReplay($ids: [ID!]) {
  deadLettersReplay(ids: $ids) {
    replayed
  }
}
    `) as unknown as TypedDocumentString<OfficeDeadLettersReplayMutation, OfficeDeadLettersReplayMutationVariables>;
export const OfficeQueuesDocument = new TypedDocumentString(`
    query OfficeQueues {
  queues {
    topic
    consumer
    waiting
    dead
  }
}
    `) as unknown as TypedDocumentString<OfficeQueuesQuery, OfficeQueuesQueryVariables>;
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
export const ShopGuestSessionDocument = new TypedDocumentString(`
    mutation ShopGuestSession {
  guestSessionCreate {
    token
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopGuestSessionMutation, ShopGuestSessionMutationVariables>;
export const ShopCartContentsDocument = new TypedDocumentString(`
    query ShopCartContents {
  cart {
    ...ShopCart
  }
}
    fragment ShopCart on Cart {
  quantity
  subtotal {
    amount
    currency
  }
  lines {
    variantId
    name
    quantity
    total {
      amount
      currency
    }
    variant {
      image
      product {
        slug
        images
      }
    }
  }
}`) as unknown as TypedDocumentString<ShopCartContentsQuery, ShopCartContentsQueryVariables>;
export const ShopCartLineAddDocument = new TypedDocumentString(`
    mutation ShopCartLineAdd($variantId: ID!) {
  cartLineAdd(variantId: $variantId) {
    cart {
      ...ShopCart
    }
    userErrors {
      message
    }
  }
}
    fragment ShopCart on Cart {
  quantity
  subtotal {
    amount
    currency
  }
  lines {
    variantId
    name
    quantity
    total {
      amount
      currency
    }
    variant {
      image
      product {
        slug
        images
      }
    }
  }
}`) as unknown as TypedDocumentString<ShopCartLineAddMutation, ShopCartLineAddMutationVariables>;
export const ShopCartLineSetDocument = new TypedDocumentString(`
    mutation ShopCartLineSet($variantId: ID!, $quantity: Int!) {
  cartLineSet(variantId: $variantId, quantity: $quantity) {
    cart {
      ...ShopCart
    }
    userErrors {
      message
    }
  }
}
    fragment ShopCart on Cart {
  quantity
  subtotal {
    amount
    currency
  }
  lines {
    variantId
    name
    quantity
    total {
      amount
      currency
    }
    variant {
      image
      product {
        slug
        images
      }
    }
  }
}`) as unknown as TypedDocumentString<ShopCartLineSetMutation, ShopCartLineSetMutationVariables>;
export const ShopCartClearDocument = new TypedDocumentString(`
    mutation ShopCartClear {
  cartClear {
    cart {
      ...ShopCart
    }
    userErrors {
      message
    }
  }
}
    fragment ShopCart on Cart {
  quantity
  subtotal {
    amount
    currency
  }
  lines {
    variantId
    name
    quantity
    total {
      amount
      currency
    }
    variant {
      image
      product {
        slug
        images
      }
    }
  }
}`) as unknown as TypedDocumentString<ShopCartClearMutation, ShopCartClearMutationVariables>;
export const ShopOrderPlaceDocument = new TypedDocumentString(`
    mutation ShopOrderPlace($input: OrderPlaceInput!) {
  orderPlace(input: $input) {
    order {
      id
    }
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopOrderPlaceMutation, ShopOrderPlaceMutationVariables>;
export const ShopOrderByIdDocument = new TypedDocumentString(`
    query ShopOrderById($id: ID!) {
  order(id: $id) {
    ...ShopOrder
  }
}
    fragment ShopOrder on Order {
  id
  number
  state
  lines {
    variantId
    name
    quantity
    unitPrice {
      amount
      currency
    }
  }
  discount {
    amount
    currency
  }
  shipping {
    amount
    currency
  }
  tax {
    amount
    currency
  }
  taxIncluded
  total {
    amount
    currency
  }
  address {
    name
    line1
    city
    country
  }
  shipment {
    carrier
    trackingCode
  }
  payments {
    status
    instructions
    redirectUrl
  }
  timeline {
    kind
    at
  }
}`) as unknown as TypedDocumentString<ShopOrderByIdQuery, ShopOrderByIdQueryVariables>;
export const ShopOrderChangedDocument = new TypedDocumentString(`
    subscription ShopOrderChanged($id: ID!) {
  orderChanged(id: $id) {
    ...ShopOrder
  }
}
    fragment ShopOrder on Order {
  id
  number
  state
  lines {
    variantId
    name
    quantity
    unitPrice {
      amount
      currency
    }
  }
  discount {
    amount
    currency
  }
  shipping {
    amount
    currency
  }
  tax {
    amount
    currency
  }
  taxIncluded
  total {
    amount
    currency
  }
  address {
    name
    line1
    city
    country
  }
  shipment {
    carrier
    trackingCode
  }
  payments {
    status
    instructions
    redirectUrl
  }
  timeline {
    kind
    at
  }
}`) as unknown as TypedDocumentString<ShopOrderChangedSubscription, ShopOrderChangedSubscriptionVariables>;
export const ShopMyOrdersDocument = new TypedDocumentString(`
    query ShopMyOrders($after: String) {
  myOrders(after: $after) {
    nodes {
      id
      number
      state
      placedAt
      total {
        amount
        currency
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ShopMyOrdersQuery, ShopMyOrdersQueryVariables>;
export const ShopPaymentMethodsDocument = new TypedDocumentString(`
    query ShopPaymentMethods {
  paymentMethods {
    kind
    name
    enabled
  }
}
    `) as unknown as TypedDocumentString<ShopPaymentMethodsQuery, ShopPaymentMethodsQueryVariables>;
export const ShopPaymentStartDocument = new TypedDocumentString(`
    mutation ShopPaymentStart($input: OrderPaymentStartInput!) {
  orderPaymentStart(input: $input) {
    payment {
      redirectUrl
    }
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopPaymentStartMutation, ShopPaymentStartMutationVariables>;
export const ShopQuoteDocument = new TypedDocumentString(`
    query ShopQuote($input: OrderQuoteInput!) {
  orderQuote(input: $input) {
    quote {
      lines {
        variantId
        name
        quantity
        unitPrice {
          amount
          currency
        }
      }
      discount {
        amount
        currency
      }
      shipping {
        amount
        currency
      }
      tax {
        amount
        currency
      }
      taxIncluded
      total {
        amount
        currency
      }
      shippingOptions {
        methodId
        name
        price {
          amount
          currency
        }
      }
    }
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopQuoteQuery, ShopQuoteQueryVariables>;
export const ShopSectionsDocument = new TypedDocumentString(`
    query ShopSections {
  sections {
    name
    path
  }
}
    `) as unknown as TypedDocumentString<ShopSectionsQuery, ShopSectionsQueryVariables>;
export const ShopListingDocument = new TypedDocumentString(`
    query ShopListing($path: String!, $after: String) {
  listingAt(path: $path, first: 24, after: $after) {
    path
    totalCount
    selection {
      ...ShopSelection
    }
    section {
      name
      breadcrumbs {
        name
        path
      }
    }
    subsections {
      section {
        name
        path
      }
      count
    }
    facets {
      ...ShopFacet
    }
    hits {
      product {
        ...ShopCardProduct
      }
      variant {
        ...ShopCardVariant
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
  currency
}
    fragment ShopSelection on ListingSelection {
  section
  search
  inStock
  sort
  filters {
    filter
    values
    min
    max
  }
}
fragment ShopFacet on Facet {
  filter {
    slug
    name
    tooltip
    unit
    group {
      name
    }
  }
  valueCount
  values(first: 20) {
    ...ShopFacetValue
  }
  range {
    min
    max
    histogram(buckets: 24) {
      min
      max
      count
    }
  }
}
fragment ShopFacetValue on FacetValue {
  value {
    slug
    label
    tooltip
    swatch
  }
  count
}
fragment ShopCardProduct on Product {
  id
  slug
  name
  brand
  images
}
fragment ShopCardVariant on Variant {
  id
  image
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}`) as unknown as TypedDocumentString<ShopListingQuery, ShopListingQueryVariables>;
export const ShopFacetSearchDocument = new TypedDocumentString(`
    query ShopFacetSearch($path: String!, $filter: String!, $search: String) {
  listingAt(path: $path) {
    facet(filter: $filter) {
      values(first: 50, search: $search) {
        ...ShopFacetValue
      }
    }
  }
}
    fragment ShopFacetValue on FacetValue {
  value {
    slug
    label
    tooltip
    swatch
  }
  count
}`) as unknown as TypedDocumentString<ShopFacetSearchQuery, ShopFacetSearchQueryVariables>;
export const ShopFavouriteDocument = new TypedDocumentString(`
    query ShopFavourite($productId: ID!) {
  favourite(target: {productId: $productId}) {
    savedAt
  }
}
    `) as unknown as TypedDocumentString<ShopFavouriteQuery, ShopFavouriteQueryVariables>;
export const ShopFavouriteAddDocument = new TypedDocumentString(`
    mutation ShopFavouriteAdd($productId: ID!) {
  favouriteAdd(target: {productId: $productId}) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopFavouriteAddMutation, ShopFavouriteAddMutationVariables>;
export const ShopFavouriteRemoveDocument = new TypedDocumentString(`
    mutation ShopFavouriteRemove($productId: ID!) {
  favouriteRemove(target: {productId: $productId}) {
    userErrors {
      message
    }
  }
}
    `) as unknown as TypedDocumentString<ShopFavouriteRemoveMutation, ShopFavouriteRemoveMutationVariables>;
export const ShopFavouritesDocument = new TypedDocumentString(`
    query ShopFavourites($after: String) {
  favourites(after: $after) {
    nodes {
      product {
        ...ShopCardProduct
        variants {
          ...ShopCardVariant
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ShopCardProduct on Product {
  id
  slug
  name
  brand
  images
}
fragment ShopCardVariant on Variant {
  id
  image
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}`) as unknown as TypedDocumentString<ShopFavouritesQuery, ShopFavouritesQueryVariables>;
export const ShopProductDocument = new TypedDocumentString(`
    query ShopProduct($slug: String!) {
  product(slug: $slug) {
    ...ShopCardProduct
    description
    sections {
      breadcrumbs {
        name
        path
      }
    }
    attributes {
      name
      values
    }
    variants {
      ...ShopCardVariant
      name
      attributes {
        values
      }
      available
      sale {
        name
        endsAt
      }
    }
  }
}
    fragment ShopCardProduct on Product {
  id
  slug
  name
  brand
  images
}
fragment ShopCardVariant on Variant {
  id
  image
  price {
    amount
    currency
  }
  compareAtPrice {
    amount
    currency
  }
}`) as unknown as TypedDocumentString<ShopProductQuery, ShopProductQueryVariables>;
export const ShopRatingDocument = new TypedDocumentString(`
    query ShopRating($id: ID!) {
  product(id: $id) {
    enrichment {
      rating
      ratingScale
      summary
    }
  }
}
    `) as unknown as TypedDocumentString<ShopRatingQuery, ShopRatingQueryVariables>;
export const ShopSupplierSearchDocument = new TypedDocumentString(`
    query ShopSupplierSearch($text: String!, $after: String) {
  aggregatedSearch(text: $text, after: $after) {
    totalCount
    items {
      id
      title
      brand
      image
      offers {
        source
        url
        price {
          amount
          currency
        }
      }
    }
    sources {
      name
      layer
      stale
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ShopSupplierSearchQuery, ShopSupplierSearchQueryVariables>;
export const ShopSuggestionsDocument = new TypedDocumentString(`
    query ShopSuggestions($text: String!) {
  suggestions(text: $text, first: 4) {
    phrases
    sections {
      path
      breadcrumbs {
        name
      }
    }
    hits {
      product {
        slug
        name
        images
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ShopSuggestionsQuery, ShopSuggestionsQueryVariables>;