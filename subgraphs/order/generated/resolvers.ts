import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { OrderModel, OrderQuoteModel, CartModel, StockModel, CouponModel, SaleModel, ShippingMethodModel, VariantModel } from '../resolvers/models.js';
import type { OrderContext } from '../context.js';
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

/** A delivery address. */
export type Address = {
  __typename?: 'Address';
  /** The town or city. */
  city: Scalars['String']['output'];
  /** The two-letter ISO 3166 code. */
  country: Scalars['String']['output'];
  /** The street and number. */
  line1: Scalars['String']['output'];
  /** The flat, floor or company. */
  line2?: Maybe<Scalars['String']['output']>;
  /** The recipient. */
  name: Scalars['String']['output'];
  /** The postal code. */
  postalCode?: Maybe<Scalars['String']['output']>;
  /** The state or province. */
  region?: Maybe<Scalars['String']['output']>;
};

/** A delivery address. */
export type AddressInput = {
  /** The town or city. */
  city: Scalars['String']['input'];
  /** The two-letter ISO 3166 code. */
  country: Scalars['String']['input'];
  /** The street and number. */
  line1: Scalars['String']['input'];
  /** The flat, floor or company. */
  line2?: InputMaybe<Scalars['String']['input']>;
  /** The recipient. */
  name: Scalars['String']['input'];
  /** The postal code. */
  postalCode?: InputMaybe<Scalars['String']['input']>;
  /** The state or province, as tax rates name it. */
  region?: InputMaybe<Scalars['String']['input']>;
};

/** What can be ordered of one variant. */
export type Availability = {
  __typename?: 'Availability';
  /** Units that can be ordered now. Null when stock is not tracked, or the variant is unknown. */
  available?: Maybe<Scalars['Int']['output']>;
  /** The variant's id. */
  variantId: Scalars['ID']['output'];
};

/** Who may share a cached answer. */
export type CacheControlScope =
  /** Nobody. */
  | 'PRIVATE'
  /** Anyone. */
  | 'PUBLIC';

/** What a shopper means to buy. It reserves nothing. */
export type Cart = {
  __typename?: 'Cart';
  /** In the order they were added. */
  lines: Array<CartLine>;
  /** The units in all lines. */
  quantity: Scalars['Int']['output'];
  /** The lines that can be ordered, at today's prices. */
  subtotal: Money;
};

/** Some units of one variant in a cart. */
export type CartLine = {
  __typename?: 'CartLine';
  /** Null when the variant can no longer be ordered. */
  name?: Maybe<Scalars['String']['output']>;
  /** Units wanted. */
  quantity: Scalars['Int']['output'];
  /** Unit price times quantity. */
  total?: Maybe<Money>;
  /** Null when the variant can no longer be ordered. */
  unitPrice?: Maybe<Money>;
  /** Null once the variant is gone from the catalog. */
  variant?: Maybe<Variant>;
  /** The variant's id. */
  variantId: Scalars['ID']['output'];
};

/** A cart, and why a change to it was refused. */
export type CartPayload = {
  __typename?: 'CartPayload';
  /** The cart as it now stands. */
  cart: Cart;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** How to reach a buyer. */
export type Contact = {
  __typename?: 'Contact';
  /** An email address. */
  email: Scalars['String']['output'];
  /** A telephone number. */
  phone?: Maybe<Scalars['String']['output']>;
};

/** How to reach a buyer. */
export type ContactInput = {
  /** An email address. */
  email: Scalars['String']['input'];
  /** A telephone number, for the carrier. */
  phone?: InputMaybe<Scalars['String']['input']>;
};

/** A code that takes money off an order. */
export type Coupon = {
  __typename?: 'Coupon';
  /** The amount that it takes off. */
  amountOff?: Maybe<Money>;
  /** What buyers type. */
  code: Scalars['String']['output'];
  /** When it stops working. */
  endsAt?: Maybe<Scalars['DateTime']['output']>;
  /** The most orders that may use it. */
  maxUses?: Maybe<Scalars['Int']['output']>;
  /** The most orders of one customer that may use it. */
  maxUsesPerCustomer?: Maybe<Scalars['Int']['output']>;
  /** The least subtotal that it applies to. */
  minTotal?: Maybe<Money>;
  /** The share of the subtotal that it takes off. */
  percentOff?: Maybe<Scalars['Decimal']['output']>;
  /** When it starts to work. */
  startsAt?: Maybe<Scalars['DateTime']['output']>;
  /** Orders that hold it. A cancelled or expired order gives its use back. */
  uses: Scalars['Int']['output'];
};

/** A page of coupons. */
export type CouponPage = {
  __typename?: 'CouponPage';
  /** By code. */
  nodes: Array<Coupon>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** Give `percentOff` or `amountOff`, not both. */
export type CouponSaveInput = {
  /** Taken off the lines, never off shipping. */
  amountOff?: InputMaybe<Scalars['Decimal']['input']>;
  /** What buyers type. Letter case does not matter. */
  code: Scalars['String']['input'];
  /** When it stops working. */
  endsAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** The most orders that may use it. */
  maxUses?: InputMaybe<Scalars['Int']['input']>;
  /** The most orders of one customer that may use it. Guests must then sign in. */
  maxUsesPerCustomer?: InputMaybe<Scalars['Int']['input']>;
  /** The least subtotal that it applies to. */
  minTotal?: InputMaybe<Scalars['Decimal']['input']>;
  /** Above 0, up to 100. */
  percentOff?: InputMaybe<Scalars['Decimal']['input']>;
  /** When it starts to work. */
  startsAt?: InputMaybe<Scalars['DateTime']['input']>;
};

/** A coupon, or why it was refused. */
export type CouponSavePayload = {
  __typename?: 'CouponSavePayload';
  /** Null when refused. */
  coupon?: Maybe<Coupon>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** A guest's credential, or why there is none. */
export type GuestSessionPayload = {
  __typename?: 'GuestSessionPayload';
  /** When the token stops working. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  /** Send it as a bearer token. */
  token?: Maybe<Scalars['String']['output']>;
  /** GUEST_LIMIT_REACHED when this address has started too many sessions. */
  userErrors: Array<UserError>;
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
  /** Empties the caller's cart, as a storefront does after placing an order. */
  cartClear: CartPayload;
  /** Adds units to the caller's cart. */
  cartLineAdd: CartPayload;
  /** Sets how many units of a variant the caller's cart holds. */
  cartLineSet: CartPayload;
  /** Moves a guest's cart into the caller's. Call it after sign-in. */
  cartMerge: CartPayload;
  /** Deletes a coupon. Orders that used it keep their discount. */
  couponDelete: OrderSettingDeletePayload;
  /** Creates a coupon, or replaces the terms of the one with this code. Its uses stay counted. */
  couponSave: CouponSavePayload;
  /** Starts a session for a shopper with no account. Needs no token. */
  guestSessionCreate: GuestSessionPayload;
  /** Cancels an order. Its owner can until it is paid; an admin can until it ships, which refunds it. */
  orderCancel: OrderPayload;
  /** Marks a shipped and paid order as delivered. */
  orderComplete: OrderPayload;
  /** Sets where an unpaid order goes, and prices its shipping and tax again. */
  orderDetailsSet: OrderPayload;
  /** Records that the whole total arrived by transfer or on delivery. */
  orderPaymentRecord: OrderPayload;
  /** Starts paying for an order, which must have its contact, address and shipping method by now. */
  orderPaymentStart: OrderPaymentStartPayload;
  /** Places an order and reserves its stock. Needs a customer or guest token. */
  orderPlace: OrderPayload;
  /** Refunds a paid order, whole or in part. */
  orderRefund: OrderPayload;
  /** Ships a paid order, or one to be paid on delivery. Its units leave stock. */
  orderShip: OrderPayload;
  /** Turns a manual payment method on or off. Stripe is set up in the environment. */
  paymentMethodSave: PaymentMethodSavePayload;
  /** Deletes a sale, which ends it. */
  saleDelete: OrderSettingDeletePayload;
  /** Creates a sale, or replaces the one with this id. */
  saleSave: SaleSavePayload;
  /** Deletes a shipping method. Orders that chose it keep it. */
  shippingMethodDelete: OrderSettingDeletePayload;
  /** Creates a shipping method, or replaces the one with this id. */
  shippingMethodSave: ShippingMethodSavePayload;
  /** Adds to, or takes from, a variant's units on hand. */
  stockAdjust: StockPayload;
  /** Sets a variant's units on hand, its backorder terms, or both. Reservations stay. */
  stockSet: StockPayload;
  /** Deletes a tax rate. */
  taxRateDelete: OrderSettingDeletePayload;
  /** Creates a tax rate, or replaces the one for this country and region. */
  taxRateSave: TaxRateSavePayload;
  /** Starts sending signed order events to an address. */
  webhookCreate: WebhookCreatePayload;
  /** Stops sending to an address, and drops what was waiting for it. */
  webhookDelete: OrderSettingDeletePayload;
  /** Sends a webhook's waiting and failed messages again now. */
  webhookReplay: WebhookReplayPayload;
};


export type MutationCartLineAddArgs = {
  quantity?: Scalars['Int']['input'];
  variantId: Scalars['ID']['input'];
};


export type MutationCartLineSetArgs = {
  quantity: Scalars['Int']['input'];
  variantId: Scalars['ID']['input'];
};


export type MutationCartMergeArgs = {
  guestToken: Scalars['String']['input'];
};


export type MutationCouponDeleteArgs = {
  code: Scalars['String']['input'];
};


export type MutationCouponSaveArgs = {
  input: CouponSaveInput;
};


export type MutationOrderCancelArgs = {
  id: Scalars['ID']['input'];
};


export type MutationOrderCompleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationOrderDetailsSetArgs = {
  input: OrderDetailsSetInput;
};


export type MutationOrderPaymentRecordArgs = {
  input: OrderPaymentRecordInput;
};


export type MutationOrderPaymentStartArgs = {
  input: OrderPaymentStartInput;
};


export type MutationOrderPlaceArgs = {
  input: OrderPlaceInput;
};


export type MutationOrderRefundArgs = {
  input: OrderRefundInput;
};


export type MutationOrderShipArgs = {
  input: OrderShipInput;
};


export type MutationPaymentMethodSaveArgs = {
  input: PaymentMethodSaveInput;
};


export type MutationSaleDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSaleSaveArgs = {
  input: SaleSaveInput;
};


export type MutationShippingMethodDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationShippingMethodSaveArgs = {
  input: ShippingMethodSaveInput;
};


export type MutationStockAdjustArgs = {
  input: StockAdjustInput;
};


export type MutationStockSetArgs = {
  input: StockSetInput;
};


export type MutationTaxRateDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationTaxRateSaveArgs = {
  input: TaxRateSaveInput;
};


export type MutationWebhookCreateArgs = {
  input: WebhookCreateInput;
};


export type MutationWebhookDeleteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWebhookReplayArgs = {
  id: Scalars['ID']['input'];
};

/** A purchase. */
export type Order = {
  __typename?: 'Order';
  /** The role and subject of the buyer's token, such as `customer:42`. */
  account: Scalars['String']['output'];
  /** Where the order goes. */
  address?: Maybe<Address>;
  /** EXPIRED, BY_CUSTOMER, BY_SHOP, or the refusal code of a queued order that could not be filled. */
  cancelReason?: Maybe<Scalars['String']['output']>;
  /** How to reach the buyer. */
  contact?: Maybe<Contact>;
  /** The coupon used. */
  couponCode?: Maybe<Scalars['String']['output']>;
  /** What the coupon took off. */
  discount: Money;
  /** When an unpaid order is cancelled. */
  expiresAt?: Maybe<Scalars['DateTime']['output']>;
  /** Derived from the customer and the idempotency key. */
  id: Scalars['ID']['output'];
  /** One for each variant. */
  lines: Array<OrderLine>;
  /** The start of the id, short enough to read out or to put on a bank transfer. */
  number: Scalars['String']['output'];
  /** All the money received. */
  paid: Money;
  /** Each attempt to pay, oldest first. */
  payments: Array<Payment>;
  /** When the order was accepted. */
  placedAt: Scalars['DateTime']['output'];
  /** All the money sent back, or on its way back. */
  refunded: Money;
  /** Each refund, oldest first. */
  refunds: Array<Refund>;
  /** Set once the order has shipped. */
  shipment?: Maybe<Shipment>;
  /** The price of delivery. */
  shipping: Money;
  /** The chosen way of delivery. */
  shippingMethod?: Maybe<ShippingOption>;
  /** The ways this order could be delivered to its address. */
  shippingOptions: Array<ShippingOption>;
  /** Where the order is in its life. */
  state: OrderState;
  /** The lines before discount. */
  subtotal: Money;
  /** The tax on lines and shipping. */
  tax: Money;
  /** True when prices already hold the tax; false when it is added to the total. */
  taxIncluded: Scalars['Boolean']['output'];
  /** What has happened, oldest first. */
  timeline: Array<OrderEvent>;
  /** What the buyer pays. */
  total: Money;
};

/** One interval of a chart. */
export type OrderActivityPoint = {
  __typename?: 'OrderActivityPoint';
  /** When the interval starts. */
  at: Scalars['DateTime']['output'];
  /** Tracked units that could be ordered at its end. Null without `variantId` or `saleId`. */
  available?: Maybe<Scalars['Int']['output']>;
  /** Orders placed in it that have not been cancelled. */
  orders: Scalars['Int']['output'];
  /** The total of those orders; for a variant or a sale, of its lines. */
  revenue: Money;
  /** Units in those orders. */
  units: Scalars['Int']['output'];
};

/** Details that are left out stay as they are. */
export type OrderDetailsSetInput = {
  /** Where the order goes. */
  address?: InputMaybe<AddressInput>;
  /** How to reach the buyer. */
  contact?: InputMaybe<ContactInput>;
  /** The order's id. */
  orderId: Scalars['ID']['input'];
  /** One of the order's `shippingOptions`. */
  shippingMethodId?: InputMaybe<Scalars['ID']['input']>;
};

/** One step in an order's timeline. */
export type OrderEvent = {
  __typename?: 'OrderEvent';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** What happened. */
  kind: OrderEventKind;
  /** A detail, such as the tracking code or the amount. */
  note?: Maybe<Scalars['String']['output']>;
  /** The state that it left the order in. */
  state: OrderState;
};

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

/** Name and prices are frozen when the order is placed. Line discounts add up to the order's. */
export type OrderLine = {
  __typename?: 'OrderLine';
  /** Units that were not on hand when the order was placed. */
  backordered: Scalars['Int']['output'];
  /** This line's share of the order's discount. */
  discount: Money;
  /** The wait for the backordered units. */
  leadTimeDays?: Maybe<Scalars['Int']['output']>;
  /** The product's name with the variant's options. */
  name: Scalars['String']['output'];
  /** Units ordered. */
  quantity: Scalars['Int']['output'];
  /** Units refunded. */
  refundedQuantity: Scalars['Int']['output'];
  /** The variant's stock-keeping unit. */
  sku?: Maybe<Scalars['String']['output']>;
  /** This line's share of the order's tax. */
  tax: Money;
  /** Unit price times quantity, less the discount. */
  total: Money;
  /** The price of one unit: the sale price, during a sale. */
  unitPrice: Money;
  /** Null once the variant is gone from the catalog. */
  variant?: Maybe<Variant>;
  /** The variant's id. */
  variantId: Scalars['ID']['output'];
};

/** Some units of one variant. */
export type OrderLineInput = {
  /** From 1 to 10,000. */
  quantity: Scalars['Int']['input'];
  /** The variant's id. */
  variantId: Scalars['ID']['input'];
};

/** A page of orders. */
export type OrderPage = {
  __typename?: 'OrderPage';
  /** Newest first. */
  nodes: Array<Order>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** An order, or why the action was refused. */
export type OrderPayload = {
  __typename?: 'OrderPayload';
  /** Null when refused. */
  order?: Maybe<Order>;
  /** Codes include OUT_OF_STOCK, COUPON_EXHAUSTED, PRICE_CHANGED and IDEMPOTENCY_KEY_REUSED. After TRY_AGAIN, send the same input again. */
  userErrors: Array<UserError>;
};

/** A payment that arrived outside any provider. */
export type OrderPaymentRecordInput = {
  /** The order's id. */
  orderId: Scalars['ID']['input'];
  /** Your own reference, such as the bank's. */
  reference?: InputMaybe<Scalars['String']['input']>;
};

/** An order and how it will be paid. */
export type OrderPaymentStartInput = {
  /** Needed unless the total is zero. */
  method?: InputMaybe<PaymentMethodKind>;
  /** The order's id. */
  orderId: Scalars['ID']['input'];
  /** Where Stripe sends the buyer afterwards, paid or not. Needed for STRIPE. */
  returnUrl?: InputMaybe<Scalars['String']['input']>;
};

/** A started payment, or why it was refused. */
export type OrderPaymentStartPayload = {
  __typename?: 'OrderPaymentStartPayload';
  /** Null when refused. */
  order?: Maybe<Order>;
  /** Null when refused, and when nothing is due. */
  payment?: Maybe<Payment>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** Contact, address and shipping method are optional until payment starts, so that a flash sale takes one call. */
export type OrderPlaceInput = {
  /** Where the order goes. */
  address?: InputMaybe<AddressInput>;
  /** How to reach the buyer. */
  contact?: InputMaybe<ContactInput>;
  /** A coupon's code, in any letter case. */
  couponCode?: InputMaybe<Scalars['String']['input']>;
  /** When given, a different total is refused with PRICE_CHANGED. */
  expectedTotal?: InputMaybe<Scalars['Decimal']['input']>;
  /** The same customer and key always give the same order. Up to 200 characters. */
  idempotencyKey: Scalars['String']['input'];
  /** Up to 100 lines. Lines of one variant are added together. */
  lines: Array<OrderLineInput>;
  /** One of the quote's `shippingOptions`. */
  shippingMethodId?: InputMaybe<Scalars['ID']['input']>;
};

/** What an order would cost now. It reserves nothing. */
export type OrderQuote = {
  __typename?: 'OrderQuote';
  /** What the coupon takes off. */
  discount: Money;
  /** One for each variant. */
  lines: Array<OrderLine>;
  /** The price of delivery. */
  shipping: Money;
  /** The ways to deliver to this destination, cheapest first. */
  shippingOptions: Array<ShippingOption>;
  /** The lines before discount. */
  subtotal: Money;
  /** The tax on lines and shipping. */
  tax: Money;
  /** True when prices already hold the tax; false when it is added to the total. */
  taxIncluded: Scalars['Boolean']['output'];
  /** Pass its amount to `orderPlace` as `expectedTotal`. */
  total: Money;
};

/** What to price. */
export type OrderQuoteInput = {
  /** The destination's two-letter ISO 3166 code, for shipping and tax. */
  country?: InputMaybe<Scalars['String']['input']>;
  /** A coupon's code. */
  couponCode?: InputMaybe<Scalars['String']['input']>;
  /** Up to 100 lines. */
  lines: Array<OrderLineInput>;
  /** The destination's state or province, for tax. */
  region?: InputMaybe<Scalars['String']['input']>;
  /** One of `shippingOptions`. */
  shippingMethodId?: InputMaybe<Scalars['ID']['input']>;
};

/** A quote, and whatever would keep it from being placed. */
export type OrderQuotePayload = {
  __typename?: 'OrderQuotePayload';
  /** Null when the input cannot be priced. Still set when only stock or a limit is in the way. */
  quote?: Maybe<OrderQuote>;
  /** The refusals that `orderPlace` would give now. */
  userErrors: Array<UserError>;
};

/** With neither `lines` nor `amount`, everything that is left is refunded. */
export type OrderRefundInput = {
  /** Money to refund besides the lines, such as shipping or goodwill. */
  amount?: InputMaybe<Scalars['Decimal']['input']>;
  /** A second refund of this order with the same key does nothing. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** Units to refund, at what was paid for them. Units not yet shipped are released. */
  lines?: InputMaybe<Array<OrderLineInput>>;
  /** The order's id. */
  orderId: Scalars['ID']['input'];
  /** Shown in the timeline, to the buyer too. */
  reason?: InputMaybe<Scalars['String']['input']>;
  /** Whether refunded units that had shipped are back on hand. */
  restock?: InputMaybe<Scalars['Boolean']['input']>;
};

/** The outcome of deleting a coupon, sale, shipping method, tax rate or webhook. */
export type OrderSettingDeletePayload = {
  __typename?: 'OrderSettingDeletePayload';
  /** NOT_FOUND when there was nothing to delete. */
  userErrors: Array<UserError>;
};

/** An order and its parcel. */
export type OrderShipInput = {
  /** Who carries it. */
  carrier?: InputMaybe<Scalars['String']['input']>;
  /** The order's id. */
  orderId: Scalars['ID']['input'];
  /** The carrier's code for it. */
  trackingCode?: InputMaybe<Scalars['String']['input']>;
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

/** Where a page ends. */
export type PageInfo = {
  __typename?: 'PageInfo';
  /** Pass it as `after` to get the next page. */
  endCursor?: Maybe<Scalars['String']['output']>;
  /** Whether another page follows. */
  hasNextPage: Scalars['Boolean']['output'];
};

/** One attempt to pay for an order. */
export type Payment = {
  __typename?: 'Payment';
  /** The amount. */
  amount: Money;
  /** The attempt's id. */
  id: Scalars['ID']['output'];
  /** What the buyer must do, for a manual payment. */
  instructions?: Maybe<Scalars['String']['output']>;
  /** How it is paid. */
  method: PaymentMethodKind;
  /** The page to send the buyer to, while a Stripe payment is open. */
  redirectUrl?: Maybe<Scalars['String']['output']>;
  /** The provider's or the admin's reference for the money. */
  reference?: Maybe<Scalars['String']['output']>;
  /** How it stands. */
  status: PaymentStatus;
};

/** A way to pay, and its terms. */
export type PaymentMethod = {
  __typename?: 'PaymentMethod';
  /** Whether shoppers may choose it. */
  enabled: Scalars['Boolean']['output'];
  /** How long after placing an order that chose it keeps its stock. Null for the usual hold. */
  holdMinutes?: Maybe<Scalars['Int']['output']>;
  /** What the buyer must do, such as the account to pay into. */
  instructions?: Maybe<Scalars['String']['output']>;
  /** Pass it to `orderPaymentStart`. */
  kind: PaymentMethodKind;
  /** Shown to shoppers. */
  name: Scalars['String']['output'];
};

/** A way to pay. */
export type PaymentMethodKind =
  /** To the carrier, which an admin records. The order ships first. */
  | 'ON_DELIVERY'
  /** On a Stripe Checkout page. */
  | 'STRIPE'
  /** By bank transfer, which an admin records. */
  | 'TRANSFER';

/** The terms of a manual payment method. Fields that are left out stay as they are. */
export type PaymentMethodSaveInput = {
  /** Whether shoppers may choose it. */
  enabled: Scalars['Boolean']['input'];
  /** How long after placing an order that chose it keeps its stock. Three days at first. */
  holdMinutes?: InputMaybe<Scalars['Int']['input']>;
  /** What the buyer must do, such as the account to pay into. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** TRANSFER or ON_DELIVERY. */
  kind: PaymentMethodKind;
  /** Shown to shoppers. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** A payment method, or why it was refused. */
export type PaymentMethodSavePayload = {
  __typename?: 'PaymentMethodSavePayload';
  /** Null when refused. */
  paymentMethod?: Maybe<PaymentMethod>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** How a payment stands. */
export type PaymentStatus =
  /** It failed, ran out, or was replaced by another. */
  | 'CLOSED'
  /** Waiting for the money. */
  | 'OPEN'
  /** The money arrived. */
  | 'PAID';

export type Query = {
  __typename?: 'Query';
  /** The caller's stored cart. Needs a customer or guest token. */
  cart: Cart;
  /** Coupons, by code. */
  coupons: CouponPage;
  /** The caller's own orders, newest first. */
  myOrders: OrderPage;
  /** One order, for its owner and for admins; null for anyone else. */
  order?: Maybe<Order>;
  /** Orders and stock over the recent past, oldest first. Poll it for a live chart. */
  orderActivity: Array<OrderActivityPoint>;
  /** Prices lines as `orderPlace` would, and warms the caches that placing reads. Needs no token. */
  orderQuote: OrderQuotePayload;
  /** Searches all orders, newest first. */
  orders: OrderPage;
  /** The ways to pay. Admins also get those that are turned off. */
  paymentMethods: Array<PaymentMethod>;
  /** One sale. */
  sale?: Maybe<Sale>;
  /** Sales, latest start first. */
  sales: SalePage;
  /** Every shipping method, by name. */
  shippingMethods: Array<ShippingMethod>;
  /** Every change to a variant's stock, newest first. */
  stockLedger: StockLedgerPage;
  /** Every tax rate, by country and region. */
  taxRates: Array<TaxRate>;
  /** The addresses that are told of order events. */
  webhooks: Array<Webhook>;
};


export type QueryCouponsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryMyOrdersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryOrderArgs = {
  id: Scalars['ID']['input'];
};


export type QueryOrderActivityArgs = {
  buckets?: Scalars['Int']['input'];
  minutes?: Scalars['Int']['input'];
  saleId?: InputMaybe<Scalars['ID']['input']>;
  variantId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryOrderQuoteArgs = {
  input: OrderQuoteInput;
};


export type QueryOrdersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  placedBefore?: InputMaybe<Scalars['DateTime']['input']>;
  placedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  state?: InputMaybe<OrderState>;
};


export type QuerySaleArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySalesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryStockLedgerArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  variantId: Scalars['ID']['input'];
};

/** Money sent back. */
export type Refund = {
  __typename?: 'Refund';
  /** The amount. */
  amount: Money;
  /** When it was made. */
  at: Scalars['DateTime']['output'];
  /** The refund's id. */
  id: Scalars['ID']['output'];
  /** Why it was made. */
  reason?: Maybe<Scalars['String']['output']>;
  /** How it stands. */
  status: RefundStatus;
};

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

/** Prices that hold for a time. */
export type Sale = {
  __typename?: 'Sale';
  /** When it ends. */
  endsAt: Scalars['DateTime']['output'];
  /** The sale's id. */
  id: Scalars['ID']['output'];
  /** How many variants it holds. */
  itemCount: Scalars['Int']['output'];
  /** Its variants, by id. */
  items: Array<SaleItem>;
  /** Shown to shoppers. */
  name: Scalars['String']['output'];
  /** The most units that one customer may buy across the sale. */
  perCustomerLimit?: Maybe<Scalars['Int']['output']>;
  /** When it opens. */
  startsAt: Scalars['DateTime']['output'];
  /** Whether it is still to come, open or over. */
  status: SaleStatus;
};


/** Prices that hold for a time. */
export type SaleItemsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

/** A variant's price during a sale. */
export type SaleItem = {
  __typename?: 'SaleItem';
  /** The product's name with the variant's options. */
  name: Scalars['String']['output'];
  /** The sale price. */
  price: Money;
  /** Null once the variant is gone from the catalog. */
  variant?: Maybe<Variant>;
  /** The variant's id. */
  variantId: Scalars['ID']['output'];
};

/** A variant's price during a sale. */
export type SaleItemInput = {
  /** It applies while it is below the regular price. */
  price: Scalars['Decimal']['input'];
  /** The variant's id. */
  variantId: Scalars['ID']['input'];
};

/** A page of sales. */
export type SalePage = {
  __typename?: 'SalePage';
  /** Latest start first. */
  nodes: Array<Sale>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** Prices that hold for a time. */
export type SaleSaveInput = {
  /** When it ends. */
  endsAt: Scalars['DateTime']['input'];
  /** The sale to replace. Leave it out to create one. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** From 1 to 10,000 variants. */
  items: Array<SaleItemInput>;
  /** Shown to shoppers. */
  name: Scalars['String']['input'];
  /** The most units that one customer may buy across the sale. Guests must then sign in. */
  perCustomerLimit?: InputMaybe<Scalars['Int']['input']>;
  /** When it opens. */
  startsAt: Scalars['DateTime']['input'];
};

/** A sale, or why it was refused. */
export type SaleSavePayload = {
  __typename?: 'SaleSavePayload';
  /** Null when refused. */
  sale?: Maybe<Sale>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** Where a sale is in time. */
export type SaleStatus =
  /** Over. */
  | 'ENDED'
  /** Its prices are in force. */
  | 'OPEN'
  /** Not yet open. */
  | 'UPCOMING';

/** An order's parcel. */
export type Shipment = {
  __typename?: 'Shipment';
  /** Who carries it. */
  carrier?: Maybe<Scalars['String']['output']>;
  /** When it left. */
  shippedAt: Scalars['DateTime']['output'];
  /** The carrier's code for it. */
  trackingCode?: Maybe<Scalars['String']['output']>;
};

/** A way of delivery. */
export type ShippingMethod = {
  __typename?: 'ShippingMethod';
  /** The method's id. */
  id: Scalars['ID']['output'];
  /** Shown to shoppers. */
  name: Scalars['String']['output'];
  /** Its prices. */
  rates: Array<ShippingRate>;
};

/** A way of delivery. */
export type ShippingMethodSaveInput = {
  /** An id of your choice, such as `express`. Left out, one is made. */
  id?: InputMaybe<Scalars['ID']['input']>;
  /** Shown to shoppers. */
  name: Scalars['String']['input'];
  /** Rates that name the country come before those that name none; of these, the highest `minTotal` reached applies. */
  rates: Array<ShippingRateInput>;
};

/** A shipping method, or why it was refused. */
export type ShippingMethodSavePayload = {
  __typename?: 'ShippingMethodSavePayload';
  /** Null when refused. */
  shippingMethod?: Maybe<ShippingMethod>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

/** A shipping method, with its price for one order. */
export type ShippingOption = {
  __typename?: 'ShippingOption';
  /** Pass it as `shippingMethodId`. */
  methodId: Scalars['ID']['output'];
  /** The method's name. */
  name: Scalars['String']['output'];
  /** The price for this destination and total. */
  price: Money;
};

/** A price of delivery. */
export type ShippingRate = {
  __typename?: 'ShippingRate';
  /** Two-letter ISO 3166 codes. Empty means everywhere else. */
  countries: Array<Scalars['String']['output']>;
  /** The least total of the lines, after discount, that it applies to. */
  minTotal: Money;
  /** The price. */
  price: Money;
};

/** A price of delivery. */
export type ShippingRateInput = {
  /** Two-letter ISO 3166 codes. None means everywhere else. */
  countries?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The least total of the lines, after discount, that it applies to. */
  minTotal?: InputMaybe<Scalars['Decimal']['input']>;
  /** The price. */
  price: Scalars['Decimal']['input'];
};

/** A variant's stock. */
export type Stock = {
  __typename?: 'Stock';
  /** On hand plus the backorder limit, less reserved. Null when stock is not tracked. */
  available?: Maybe<Scalars['Int']['output']>;
  /** Units that may be sold beyond those on hand. */
  backorderLimit: Scalars['Int']['output'];
  /** The wait for a backordered unit. */
  leadTimeDays?: Maybe<Scalars['Int']['output']>;
  /** Units in the warehouse, reserved ones included. Null when stock is not tracked. */
  onHand?: Maybe<Scalars['Int']['output']>;
  /** Units held by orders that have not shipped. */
  reserved: Scalars['Int']['output'];
  /** The variant's id. */
  variantId: Scalars['ID']['output'];
};

/** A change to units on hand. */
export type StockAdjustInput = {
  /** Positive for a delivery, negative for a loss. */
  change: Scalars['Int']['input'];
  /** Kept in the ledger. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The variant's id. */
  variantId: Scalars['ID']['input'];
};

/** One change to a variant's stock. Orders that were committed together share an entry. */
export type StockLedgerEntry = {
  __typename?: 'StockLedgerEntry';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The account that set or adjusted the stock. */
  author?: Maybe<Scalars['String']['output']>;
  /** What could be ordered afterwards. Null when stock was not tracked. */
  available?: Maybe<Scalars['Int']['output']>;
  /** The author's note. */
  note?: Maybe<Scalars['String']['output']>;
  /** The change to units on hand. */
  onHandChange: Scalars['Int']['output'];
  /** The orders behind it. */
  orderIds: Array<Scalars['ID']['output']>;
  /** Why it happened. */
  reason: StockReason;
  /** The change to reserved units. */
  reservedChange: Scalars['Int']['output'];
};

/** A page of a variant's ledger. */
export type StockLedgerPage = {
  __typename?: 'StockLedgerPage';
  /** Newest first. */
  nodes: Array<StockLedgerEntry>;
  /** Where the page ends. */
  pageInfo: PageInfo;
};

/** A variant's stock, or why the change was refused. */
export type StockPayload = {
  __typename?: 'StockPayload';
  /** Null when refused. */
  stock?: Maybe<Stock>;
  /** Empty on success. */
  userErrors: Array<UserError>;
};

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

/** Fields that are left out stay as they are. */
export type StockSetInput = {
  /** Units that may be sold beyond those on hand. */
  backorderLimit?: InputMaybe<Scalars['Int']['input']>;
  /** The wait for a backordered unit. Needed when backorders are allowed. */
  leadTimeDays?: InputMaybe<Scalars['Int']['input']>;
  /** Kept in the ledger. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Units in the warehouse, reserved ones included. Null stops tracking. */
  onHand?: InputMaybe<Scalars['Int']['input']>;
  /** The variant's id. */
  variantId: Scalars['ID']['input'];
};

export type Subscription = {
  __typename?: 'Subscription';
  /** An order as it stands now, then again after each change. For its owner and for admins. */
  orderChanged?: Maybe<Order>;
  /** What can be ordered of these variants now, then again whenever one of them changes. */
  stockChanged: Array<Availability>;
};


export type SubscriptionOrderChangedArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionStockChangedArgs = {
  variantIds: Array<Scalars['ID']['input']>;
};

/** The tax of one place. */
export type TaxRate = {
  __typename?: 'TaxRate';
  /** Null means everywhere else. */
  country?: Maybe<Scalars['String']['output']>;
  /** The rate's id. */
  id: Scalars['ID']['output'];
  /** True when prices already hold the tax; false when it is added. */
  included: Scalars['Boolean']['output'];
  /** Whether shipping is taxed too. */
  onShipping: Scalars['Boolean']['output'];
  /** From 0 to 100. */
  percent: Scalars['Decimal']['output'];
  /** Null means the whole country. */
  region?: Maybe<Scalars['String']['output']>;
};

/** The tax of one place. The most specific rate applies. */
export type TaxRateSaveInput = {
  /** The two-letter ISO 3166 code. None means everywhere else, and orders with no address yet. */
  country?: InputMaybe<Scalars['String']['input']>;
  /** True when prices already hold the tax; false when it is added. */
  included: Scalars['Boolean']['input'];
  /** Whether shipping is taxed too. */
  onShipping?: Scalars['Boolean']['input'];
  /** From 0 to 100. */
  percent: Scalars['Decimal']['input'];
  /** A state or province of that country. */
  region?: InputMaybe<Scalars['String']['input']>;
};

/** A tax rate, or why it was refused. */
export type TaxRateSavePayload = {
  __typename?: 'TaxRateSavePayload';
  /** Null when refused. */
  taxRate?: Maybe<TaxRate>;
  /** Empty on success. */
  userErrors: Array<UserError>;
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

export type Variant = {
  __typename?: 'Variant';
  /** Units that can be ordered now, backorders included. Null when stock is not tracked. */
  available?: Maybe<Scalars['Int']['output']>;
  id: Scalars['ID']['output'];
  /** The wait for the next unit, when it would be backordered. Otherwise null. */
  leadTimeDays?: Maybe<Scalars['Int']['output']>;
  /** The sale that this variant is in now. */
  sale?: Maybe<VariantSale>;
  /** The figures behind `available`. */
  stock?: Maybe<Stock>;
};

/** An open sale, as a shopper sees it. */
export type VariantSale = {
  __typename?: 'VariantSale';
  /** When it ends. */
  endsAt: Scalars['DateTime']['output'];
  /** The sale's name. */
  name: Scalars['String']['output'];
  /** The most units that one customer may buy. When set, guests must sign in. */
  perCustomerLimit?: Maybe<Scalars['Int']['output']>;
};

/** An address that is told of order events. */
export type Webhook = {
  __typename?: 'Webhook';
  /** Empty means all. */
  events: Array<OrderEventKind>;
  /** Messages that ran out of attempts, kept for replay. */
  failed: Scalars['Int']['output'];
  /** The webhook's id. */
  id: Scalars['ID']['output'];
  /** Why an undelivered message last failed. */
  lastError?: Maybe<Scalars['String']['output']>;
  /** Where messages go. */
  url: Scalars['String']['output'];
  /** Messages still to be sent or retried. */
  waiting: Scalars['Int']['output'];
};

/** An address and the events it wants. */
export type WebhookCreateInput = {
  /** None means all. */
  events?: InputMaybe<Array<OrderEventKind>>;
  /** An http or https address. */
  url: Scalars['String']['input'];
};

/** A webhook, or why it was refused. */
export type WebhookCreatePayload = {
  __typename?: 'WebhookCreatePayload';
  /** The key that signs its messages. It is shown only here. */
  secret?: Maybe<Scalars['String']['output']>;
  /** Empty on success. */
  userErrors: Array<UserError>;
  /** Null when refused. */
  webhook?: Maybe<Webhook>;
};

/** The outcome of a replay. */
export type WebhookReplayPayload = {
  __typename?: 'WebhookReplayPayload';
  /** How many messages will be sent again. */
  replayed: Scalars['Int']['output'];
  /** Empty on success. */
  userErrors: Array<UserError>;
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
  Variant: Variant;
};

/** Mapping of federation reference types */
export type FederationReferenceTypes = {
  Variant:
    ( { __typename: 'Variant' }
    & GraphQLRecursivePick<FederationTypes['Variant'], {"id":true}> );
};



/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Address: ResolverTypeWrapper<Address>;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  AddressInput: AddressInput;
  Availability: ResolverTypeWrapper<Availability>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  CacheControlScope: CacheControlScope;
  Cart: ResolverTypeWrapper<CartModel>;
  CartLine: ResolverTypeWrapper<Omit<CartLine, 'variant'> & { variant?: Maybe<ResolversTypes['Variant']> }>;
  CartPayload: ResolverTypeWrapper<Omit<CartPayload, 'cart'> & { cart: ResolversTypes['Cart'] }>;
  Contact: ResolverTypeWrapper<Contact>;
  ContactInput: ContactInput;
  Coupon: ResolverTypeWrapper<CouponModel>;
  CouponPage: ResolverTypeWrapper<Omit<CouponPage, 'nodes'> & { nodes: Array<ResolversTypes['Coupon']> }>;
  CouponSaveInput: CouponSaveInput;
  CouponSavePayload: ResolverTypeWrapper<Omit<CouponSavePayload, 'coupon'> & { coupon?: Maybe<ResolversTypes['Coupon']> }>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Decimal: ResolverTypeWrapper<Scalars['Decimal']['output']>;
  GuestSessionPayload: ResolverTypeWrapper<GuestSessionPayload>;
  Money: ResolverTypeWrapper<Money>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Order: ResolverTypeWrapper<OrderModel>;
  OrderActivityPoint: ResolverTypeWrapper<OrderActivityPoint>;
  OrderDetailsSetInput: OrderDetailsSetInput;
  OrderEvent: ResolverTypeWrapper<OrderEvent>;
  OrderEventKind: OrderEventKind;
  OrderLine: ResolverTypeWrapper<Omit<OrderLine, 'variant'> & { variant?: Maybe<ResolversTypes['Variant']> }>;
  OrderLineInput: OrderLineInput;
  OrderPage: ResolverTypeWrapper<Omit<OrderPage, 'nodes'> & { nodes: Array<ResolversTypes['Order']> }>;
  OrderPayload: ResolverTypeWrapper<Omit<OrderPayload, 'order'> & { order?: Maybe<ResolversTypes['Order']> }>;
  OrderPaymentRecordInput: OrderPaymentRecordInput;
  OrderPaymentStartInput: OrderPaymentStartInput;
  OrderPaymentStartPayload: ResolverTypeWrapper<Omit<OrderPaymentStartPayload, 'order'> & { order?: Maybe<ResolversTypes['Order']> }>;
  OrderPlaceInput: OrderPlaceInput;
  OrderQuote: ResolverTypeWrapper<OrderQuoteModel>;
  OrderQuoteInput: OrderQuoteInput;
  OrderQuotePayload: ResolverTypeWrapper<Omit<OrderQuotePayload, 'quote'> & { quote?: Maybe<ResolversTypes['OrderQuote']> }>;
  OrderRefundInput: OrderRefundInput;
  OrderSettingDeletePayload: ResolverTypeWrapper<OrderSettingDeletePayload>;
  OrderShipInput: OrderShipInput;
  OrderState: OrderState;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Payment: ResolverTypeWrapper<Payment>;
  PaymentMethod: ResolverTypeWrapper<PaymentMethod>;
  PaymentMethodKind: PaymentMethodKind;
  PaymentMethodSaveInput: PaymentMethodSaveInput;
  PaymentMethodSavePayload: ResolverTypeWrapper<PaymentMethodSavePayload>;
  PaymentStatus: PaymentStatus;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Refund: ResolverTypeWrapper<Refund>;
  RefundStatus: RefundStatus;
  Sale: ResolverTypeWrapper<SaleModel>;
  SaleItem: ResolverTypeWrapper<Omit<SaleItem, 'variant'> & { variant?: Maybe<ResolversTypes['Variant']> }>;
  SaleItemInput: SaleItemInput;
  SalePage: ResolverTypeWrapper<Omit<SalePage, 'nodes'> & { nodes: Array<ResolversTypes['Sale']> }>;
  SaleSaveInput: SaleSaveInput;
  SaleSavePayload: ResolverTypeWrapper<Omit<SaleSavePayload, 'sale'> & { sale?: Maybe<ResolversTypes['Sale']> }>;
  SaleStatus: SaleStatus;
  Shipment: ResolverTypeWrapper<Shipment>;
  ShippingMethod: ResolverTypeWrapper<ShippingMethodModel>;
  ShippingMethodSaveInput: ShippingMethodSaveInput;
  ShippingMethodSavePayload: ResolverTypeWrapper<Omit<ShippingMethodSavePayload, 'shippingMethod'> & { shippingMethod?: Maybe<ResolversTypes['ShippingMethod']> }>;
  ShippingOption: ResolverTypeWrapper<ShippingOption>;
  ShippingRate: ResolverTypeWrapper<ShippingRate>;
  ShippingRateInput: ShippingRateInput;
  Stock: ResolverTypeWrapper<StockModel>;
  StockAdjustInput: StockAdjustInput;
  StockLedgerEntry: ResolverTypeWrapper<StockLedgerEntry>;
  StockLedgerPage: ResolverTypeWrapper<StockLedgerPage>;
  StockPayload: ResolverTypeWrapper<Omit<StockPayload, 'stock'> & { stock?: Maybe<ResolversTypes['Stock']> }>;
  StockReason: StockReason;
  StockSetInput: StockSetInput;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  TaxRate: ResolverTypeWrapper<TaxRate>;
  TaxRateSaveInput: TaxRateSaveInput;
  TaxRateSavePayload: ResolverTypeWrapper<TaxRateSavePayload>;
  UserError: ResolverTypeWrapper<UserError>;
  Variant: ResolverTypeWrapper<VariantModel>;
  VariantSale: ResolverTypeWrapper<VariantSale>;
  Webhook: ResolverTypeWrapper<Webhook>;
  WebhookCreateInput: WebhookCreateInput;
  WebhookCreatePayload: ResolverTypeWrapper<WebhookCreatePayload>;
  WebhookReplayPayload: ResolverTypeWrapper<WebhookReplayPayload>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Address: Address;
  String: Scalars['String']['output'];
  AddressInput: AddressInput;
  Availability: Availability;
  ID: Scalars['ID']['output'];
  Cart: CartModel;
  CartLine: Omit<CartLine, 'variant'> & { variant?: Maybe<ResolversParentTypes['Variant']> };
  CartPayload: Omit<CartPayload, 'cart'> & { cart: ResolversParentTypes['Cart'] };
  Contact: Contact;
  ContactInput: ContactInput;
  Coupon: CouponModel;
  CouponPage: Omit<CouponPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Coupon']> };
  CouponSaveInput: CouponSaveInput;
  CouponSavePayload: Omit<CouponSavePayload, 'coupon'> & { coupon?: Maybe<ResolversParentTypes['Coupon']> };
  DateTime: Scalars['DateTime']['output'];
  Decimal: Scalars['Decimal']['output'];
  GuestSessionPayload: GuestSessionPayload;
  Money: Money;
  Mutation: Record<PropertyKey, never>;
  Order: OrderModel;
  OrderActivityPoint: OrderActivityPoint;
  OrderDetailsSetInput: OrderDetailsSetInput;
  OrderEvent: OrderEvent;
  OrderLine: Omit<OrderLine, 'variant'> & { variant?: Maybe<ResolversParentTypes['Variant']> };
  OrderLineInput: OrderLineInput;
  OrderPage: Omit<OrderPage, 'nodes'> & { nodes: Array<ResolversParentTypes['Order']> };
  OrderPayload: Omit<OrderPayload, 'order'> & { order?: Maybe<ResolversParentTypes['Order']> };
  OrderPaymentRecordInput: OrderPaymentRecordInput;
  OrderPaymentStartInput: OrderPaymentStartInput;
  OrderPaymentStartPayload: Omit<OrderPaymentStartPayload, 'order'> & { order?: Maybe<ResolversParentTypes['Order']> };
  OrderPlaceInput: OrderPlaceInput;
  OrderQuote: OrderQuoteModel;
  OrderQuoteInput: OrderQuoteInput;
  OrderQuotePayload: Omit<OrderQuotePayload, 'quote'> & { quote?: Maybe<ResolversParentTypes['OrderQuote']> };
  OrderRefundInput: OrderRefundInput;
  OrderSettingDeletePayload: OrderSettingDeletePayload;
  OrderShipInput: OrderShipInput;
  PageInfo: PageInfo;
  Payment: Payment;
  PaymentMethod: PaymentMethod;
  PaymentMethodSaveInput: PaymentMethodSaveInput;
  PaymentMethodSavePayload: PaymentMethodSavePayload;
  Query: Record<PropertyKey, never>;
  Refund: Refund;
  Sale: SaleModel;
  SaleItem: Omit<SaleItem, 'variant'> & { variant?: Maybe<ResolversParentTypes['Variant']> };
  SaleItemInput: SaleItemInput;
  SalePage: Omit<SalePage, 'nodes'> & { nodes: Array<ResolversParentTypes['Sale']> };
  SaleSaveInput: SaleSaveInput;
  SaleSavePayload: Omit<SaleSavePayload, 'sale'> & { sale?: Maybe<ResolversParentTypes['Sale']> };
  Shipment: Shipment;
  ShippingMethod: ShippingMethodModel;
  ShippingMethodSaveInput: ShippingMethodSaveInput;
  ShippingMethodSavePayload: Omit<ShippingMethodSavePayload, 'shippingMethod'> & { shippingMethod?: Maybe<ResolversParentTypes['ShippingMethod']> };
  ShippingOption: ShippingOption;
  ShippingRate: ShippingRate;
  ShippingRateInput: ShippingRateInput;
  Stock: StockModel;
  StockAdjustInput: StockAdjustInput;
  StockLedgerEntry: StockLedgerEntry;
  StockLedgerPage: StockLedgerPage;
  StockPayload: Omit<StockPayload, 'stock'> & { stock?: Maybe<ResolversParentTypes['Stock']> };
  StockSetInput: StockSetInput;
  Subscription: Record<PropertyKey, never>;
  TaxRate: TaxRate;
  TaxRateSaveInput: TaxRateSaveInput;
  TaxRateSavePayload: TaxRateSavePayload;
  UserError: UserError;
  Variant: VariantModel;
  VariantSale: VariantSale;
  Webhook: Webhook;
  WebhookCreateInput: WebhookCreateInput;
  WebhookCreatePayload: WebhookCreatePayload;
  WebhookReplayPayload: WebhookReplayPayload;
  Int: Scalars['Int']['output'];
  Boolean: Scalars['Boolean']['output'];
};

export type CacheControlDirectiveArgs = {
  maxAge?: Maybe<Scalars['Int']['input']>;
  scope?: Maybe<CacheControlScope>;
  staleAllowed?: Maybe<Scalars['Boolean']['input']>;
};

export type CacheControlDirectiveResolver<Result, Parent, ContextType = OrderContext, Args = CacheControlDirectiveArgs> = DirectiveResolverFn<Result, Parent, ContextType, Args>;

export type AddressResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Address'] = ResolversParentTypes['Address']> = {
  city?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  country?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  line1?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  line2?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  postalCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  region?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type AvailabilityResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Availability'] = ResolversParentTypes['Availability']> = {
  available?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  variantId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type CartResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Cart'] = ResolversParentTypes['Cart']> = {
  lines?: Resolver<Array<ResolversTypes['CartLine']>, ParentType, ContextType>;
  quantity?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  subtotal?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type CartLineResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['CartLine'] = ResolversParentTypes['CartLine']> = {
  name?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  quantity?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  total?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  unitPrice?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  variant?: Resolver<Maybe<ResolversTypes['Variant']>, ParentType, ContextType>;
  variantId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type CartPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['CartPayload'] = ResolversParentTypes['CartPayload']> = {
  cart?: Resolver<ResolversTypes['Cart'], ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type ContactResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Contact'] = ResolversParentTypes['Contact']> = {
  email?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  phone?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type CouponResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Coupon'] = ResolversParentTypes['Coupon']> = {
  amountOff?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  endsAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  maxUses?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  maxUsesPerCustomer?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  minTotal?: Resolver<Maybe<ResolversTypes['Money']>, ParentType, ContextType>;
  percentOff?: Resolver<Maybe<ResolversTypes['Decimal']>, ParentType, ContextType>;
  startsAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  uses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CouponPageResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['CouponPage'] = ResolversParentTypes['CouponPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Coupon']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type CouponSavePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['CouponSavePayload'] = ResolversParentTypes['CouponSavePayload']> = {
  coupon?: Resolver<Maybe<ResolversTypes['Coupon']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export interface DecimalScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['Decimal'], any> {
  name: 'Decimal';
}

export type GuestSessionPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['GuestSessionPayload'] = ResolversParentTypes['GuestSessionPayload']> = {
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  token?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type MoneyResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Money'] = ResolversParentTypes['Money']> = {
  amount?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  currency?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type MutationResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  cartClear?: Resolver<ResolversTypes['CartPayload'], ParentType, ContextType>;
  cartLineAdd?: Resolver<ResolversTypes['CartPayload'], ParentType, ContextType, RequireFields<MutationCartLineAddArgs, 'quantity' | 'variantId'>>;
  cartLineSet?: Resolver<ResolversTypes['CartPayload'], ParentType, ContextType, RequireFields<MutationCartLineSetArgs, 'quantity' | 'variantId'>>;
  cartMerge?: Resolver<ResolversTypes['CartPayload'], ParentType, ContextType, RequireFields<MutationCartMergeArgs, 'guestToken'>>;
  couponDelete?: Resolver<ResolversTypes['OrderSettingDeletePayload'], ParentType, ContextType, RequireFields<MutationCouponDeleteArgs, 'code'>>;
  couponSave?: Resolver<ResolversTypes['CouponSavePayload'], ParentType, ContextType, RequireFields<MutationCouponSaveArgs, 'input'>>;
  guestSessionCreate?: Resolver<ResolversTypes['GuestSessionPayload'], ParentType, ContextType>;
  orderCancel?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderCancelArgs, 'id'>>;
  orderComplete?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderCompleteArgs, 'id'>>;
  orderDetailsSet?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderDetailsSetArgs, 'input'>>;
  orderPaymentRecord?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderPaymentRecordArgs, 'input'>>;
  orderPaymentStart?: Resolver<ResolversTypes['OrderPaymentStartPayload'], ParentType, ContextType, RequireFields<MutationOrderPaymentStartArgs, 'input'>>;
  orderPlace?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderPlaceArgs, 'input'>>;
  orderRefund?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderRefundArgs, 'input'>>;
  orderShip?: Resolver<ResolversTypes['OrderPayload'], ParentType, ContextType, RequireFields<MutationOrderShipArgs, 'input'>>;
  paymentMethodSave?: Resolver<ResolversTypes['PaymentMethodSavePayload'], ParentType, ContextType, RequireFields<MutationPaymentMethodSaveArgs, 'input'>>;
  saleDelete?: Resolver<ResolversTypes['OrderSettingDeletePayload'], ParentType, ContextType, RequireFields<MutationSaleDeleteArgs, 'id'>>;
  saleSave?: Resolver<ResolversTypes['SaleSavePayload'], ParentType, ContextType, RequireFields<MutationSaleSaveArgs, 'input'>>;
  shippingMethodDelete?: Resolver<ResolversTypes['OrderSettingDeletePayload'], ParentType, ContextType, RequireFields<MutationShippingMethodDeleteArgs, 'id'>>;
  shippingMethodSave?: Resolver<ResolversTypes['ShippingMethodSavePayload'], ParentType, ContextType, RequireFields<MutationShippingMethodSaveArgs, 'input'>>;
  stockAdjust?: Resolver<ResolversTypes['StockPayload'], ParentType, ContextType, RequireFields<MutationStockAdjustArgs, 'input'>>;
  stockSet?: Resolver<ResolversTypes['StockPayload'], ParentType, ContextType, RequireFields<MutationStockSetArgs, 'input'>>;
  taxRateDelete?: Resolver<ResolversTypes['OrderSettingDeletePayload'], ParentType, ContextType, RequireFields<MutationTaxRateDeleteArgs, 'id'>>;
  taxRateSave?: Resolver<ResolversTypes['TaxRateSavePayload'], ParentType, ContextType, RequireFields<MutationTaxRateSaveArgs, 'input'>>;
  webhookCreate?: Resolver<ResolversTypes['WebhookCreatePayload'], ParentType, ContextType, RequireFields<MutationWebhookCreateArgs, 'input'>>;
  webhookDelete?: Resolver<ResolversTypes['OrderSettingDeletePayload'], ParentType, ContextType, RequireFields<MutationWebhookDeleteArgs, 'id'>>;
  webhookReplay?: Resolver<ResolversTypes['WebhookReplayPayload'], ParentType, ContextType, RequireFields<MutationWebhookReplayArgs, 'id'>>;
};

export type OrderResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Order'] = ResolversParentTypes['Order']> = {
  account?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  address?: Resolver<Maybe<ResolversTypes['Address']>, ParentType, ContextType>;
  cancelReason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  contact?: Resolver<Maybe<ResolversTypes['Contact']>, ParentType, ContextType>;
  couponCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  discount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  expiresAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lines?: Resolver<Array<ResolversTypes['OrderLine']>, ParentType, ContextType>;
  number?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  paid?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  payments?: Resolver<Array<ResolversTypes['Payment']>, ParentType, ContextType>;
  placedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  refunded?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  refunds?: Resolver<Array<ResolversTypes['Refund']>, ParentType, ContextType>;
  shipment?: Resolver<Maybe<ResolversTypes['Shipment']>, ParentType, ContextType>;
  shipping?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  shippingMethod?: Resolver<Maybe<ResolversTypes['ShippingOption']>, ParentType, ContextType>;
  shippingOptions?: Resolver<Array<ResolversTypes['ShippingOption']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['OrderState'], ParentType, ContextType>;
  subtotal?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  tax?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  taxIncluded?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  timeline?: Resolver<Array<ResolversTypes['OrderEvent']>, ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type OrderActivityPointResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderActivityPoint'] = ResolversParentTypes['OrderActivityPoint']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  available?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  orders?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revenue?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  units?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type OrderEventResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderEvent'] = ResolversParentTypes['OrderEvent']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['OrderEventKind'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['OrderState'], ParentType, ContextType>;
};

export type OrderLineResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderLine'] = ResolversParentTypes['OrderLine']> = {
  backordered?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  discount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  leadTimeDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  quantity?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  refundedQuantity?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  sku?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  tax?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  unitPrice?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  variant?: Resolver<Maybe<ResolversTypes['Variant']>, ParentType, ContextType>;
  variantId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type OrderPageResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderPage'] = ResolversParentTypes['OrderPage']> = {
  nodes?: Resolver<Array<ResolversTypes['Order']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type OrderPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderPayload'] = ResolversParentTypes['OrderPayload']> = {
  order?: Resolver<Maybe<ResolversTypes['Order']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type OrderPaymentStartPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderPaymentStartPayload'] = ResolversParentTypes['OrderPaymentStartPayload']> = {
  order?: Resolver<Maybe<ResolversTypes['Order']>, ParentType, ContextType>;
  payment?: Resolver<Maybe<ResolversTypes['Payment']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type OrderQuoteResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderQuote'] = ResolversParentTypes['OrderQuote']> = {
  discount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  lines?: Resolver<Array<ResolversTypes['OrderLine']>, ParentType, ContextType>;
  shipping?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  shippingOptions?: Resolver<Array<ResolversTypes['ShippingOption']>, ParentType, ContextType>;
  subtotal?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  tax?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  taxIncluded?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  total?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type OrderQuotePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderQuotePayload'] = ResolversParentTypes['OrderQuotePayload']> = {
  quote?: Resolver<Maybe<ResolversTypes['OrderQuote']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type OrderSettingDeletePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['OrderSettingDeletePayload'] = ResolversParentTypes['OrderSettingDeletePayload']> = {
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
};

export type PaymentResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Payment'] = ResolversParentTypes['Payment']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  instructions?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  method?: Resolver<ResolversTypes['PaymentMethodKind'], ParentType, ContextType>;
  redirectUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  reference?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['PaymentStatus'], ParentType, ContextType>;
};

export type PaymentMethodResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['PaymentMethod'] = ResolversParentTypes['PaymentMethod']> = {
  enabled?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  holdMinutes?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  instructions?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['PaymentMethodKind'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type PaymentMethodSavePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['PaymentMethodSavePayload'] = ResolversParentTypes['PaymentMethodSavePayload']> = {
  paymentMethod?: Resolver<Maybe<ResolversTypes['PaymentMethod']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type QueryResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  cart?: Resolver<ResolversTypes['Cart'], ParentType, ContextType>;
  coupons?: Resolver<ResolversTypes['CouponPage'], ParentType, ContextType, RequireFields<QueryCouponsArgs, 'first'>>;
  myOrders?: Resolver<ResolversTypes['OrderPage'], ParentType, ContextType, RequireFields<QueryMyOrdersArgs, 'first'>>;
  order?: Resolver<Maybe<ResolversTypes['Order']>, ParentType, ContextType, RequireFields<QueryOrderArgs, 'id'>>;
  orderActivity?: Resolver<Array<ResolversTypes['OrderActivityPoint']>, ParentType, ContextType, RequireFields<QueryOrderActivityArgs, 'buckets' | 'minutes'>>;
  orderQuote?: Resolver<ResolversTypes['OrderQuotePayload'], ParentType, ContextType, RequireFields<QueryOrderQuoteArgs, 'input'>>;
  orders?: Resolver<ResolversTypes['OrderPage'], ParentType, ContextType, RequireFields<QueryOrdersArgs, 'first'>>;
  paymentMethods?: Resolver<Array<ResolversTypes['PaymentMethod']>, ParentType, ContextType>;
  sale?: Resolver<Maybe<ResolversTypes['Sale']>, ParentType, ContextType, RequireFields<QuerySaleArgs, 'id'>>;
  sales?: Resolver<ResolversTypes['SalePage'], ParentType, ContextType, RequireFields<QuerySalesArgs, 'first'>>;
  shippingMethods?: Resolver<Array<ResolversTypes['ShippingMethod']>, ParentType, ContextType>;
  stockLedger?: Resolver<ResolversTypes['StockLedgerPage'], ParentType, ContextType, RequireFields<QueryStockLedgerArgs, 'first' | 'variantId'>>;
  taxRates?: Resolver<Array<ResolversTypes['TaxRate']>, ParentType, ContextType>;
  webhooks?: Resolver<Array<ResolversTypes['Webhook']>, ParentType, ContextType>;
};

export type RefundResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Refund'] = ResolversParentTypes['Refund']> = {
  amount?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  reason?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  status?: Resolver<ResolversTypes['RefundStatus'], ParentType, ContextType>;
};

export type SaleResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Sale'] = ResolversParentTypes['Sale']> = {
  endsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  itemCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  items?: Resolver<Array<ResolversTypes['SaleItem']>, ParentType, ContextType, RequireFields<SaleItemsArgs, 'first'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  perCustomerLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  startsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  status?: Resolver<ResolversTypes['SaleStatus'], ParentType, ContextType>;
};

export type SaleItemResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['SaleItem'] = ResolversParentTypes['SaleItem']> = {
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  price?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  variant?: Resolver<Maybe<ResolversTypes['Variant']>, ParentType, ContextType>;
  variantId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type SalePageResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['SalePage'] = ResolversParentTypes['SalePage']> = {
  nodes?: Resolver<Array<ResolversTypes['Sale']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type SaleSavePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['SaleSavePayload'] = ResolversParentTypes['SaleSavePayload']> = {
  sale?: Resolver<Maybe<ResolversTypes['Sale']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type ShipmentResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Shipment'] = ResolversParentTypes['Shipment']> = {
  carrier?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  shippedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  trackingCode?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ShippingMethodResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['ShippingMethod'] = ResolversParentTypes['ShippingMethod']> = {
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  rates?: Resolver<Array<ResolversTypes['ShippingRate']>, ParentType, ContextType>;
};

export type ShippingMethodSavePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['ShippingMethodSavePayload'] = ResolversParentTypes['ShippingMethodSavePayload']> = {
  shippingMethod?: Resolver<Maybe<ResolversTypes['ShippingMethod']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type ShippingOptionResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['ShippingOption'] = ResolversParentTypes['ShippingOption']> = {
  methodId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  price?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type ShippingRateResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['ShippingRate'] = ResolversParentTypes['ShippingRate']> = {
  countries?: Resolver<Array<ResolversTypes['String']>, ParentType, ContextType>;
  minTotal?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
  price?: Resolver<ResolversTypes['Money'], ParentType, ContextType>;
};

export type StockResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Stock'] = ResolversParentTypes['Stock']> = {
  available?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  backorderLimit?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  leadTimeDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  onHand?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  reserved?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  variantId?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type StockLedgerEntryResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['StockLedgerEntry'] = ResolversParentTypes['StockLedgerEntry']> = {
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  author?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  available?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  onHandChange?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  orderIds?: Resolver<Array<ResolversTypes['ID']>, ParentType, ContextType>;
  reason?: Resolver<ResolversTypes['StockReason'], ParentType, ContextType>;
  reservedChange?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StockLedgerPageResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['StockLedgerPage'] = ResolversParentTypes['StockLedgerPage']> = {
  nodes?: Resolver<Array<ResolversTypes['StockLedgerEntry']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
};

export type StockPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['StockPayload'] = ResolversParentTypes['StockPayload']> = {
  stock?: Resolver<Maybe<ResolversTypes['Stock']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  orderChanged?: SubscriptionResolver<Maybe<ResolversTypes['Order']>, "orderChanged", ParentType, ContextType, RequireFields<SubscriptionOrderChangedArgs, 'id'>>;
  stockChanged?: SubscriptionResolver<Array<ResolversTypes['Availability']>, "stockChanged", ParentType, ContextType, RequireFields<SubscriptionStockChangedArgs, 'variantIds'>>;
};

export type TaxRateResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['TaxRate'] = ResolversParentTypes['TaxRate']> = {
  country?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  included?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  onShipping?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  percent?: Resolver<ResolversTypes['Decimal'], ParentType, ContextType>;
  region?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type TaxRateSavePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['TaxRateSavePayload'] = ResolversParentTypes['TaxRateSavePayload']> = {
  taxRate?: Resolver<Maybe<ResolversTypes['TaxRate']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type UserErrorResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['UserError'] = ResolversParentTypes['UserError']> = {
  code?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  field?: Resolver<Maybe<Array<ResolversTypes['String']>>, ParentType, ContextType>;
  message?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type VariantResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Variant'] = ResolversParentTypes['Variant'], FederationReferenceType extends FederationReferenceTypes['Variant'] = FederationReferenceTypes['Variant']> = {
  __resolveReference?: ReferenceResolver<Maybe<ResolversTypes['Variant']> | FederationReferenceType, FederationReferenceType, ContextType>;
  available?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  leadTimeDays?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  sale?: Resolver<Maybe<ResolversTypes['VariantSale']>, ParentType, ContextType>;
  stock?: Resolver<Maybe<ResolversTypes['Stock']>, ParentType, ContextType>;
};

export type VariantSaleResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['VariantSale'] = ResolversParentTypes['VariantSale']> = {
  endsAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  perCustomerLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type WebhookResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['Webhook'] = ResolversParentTypes['Webhook']> = {
  events?: Resolver<Array<ResolversTypes['OrderEventKind']>, ParentType, ContextType>;
  failed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastError?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  waiting?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WebhookCreatePayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['WebhookCreatePayload'] = ResolversParentTypes['WebhookCreatePayload']> = {
  secret?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
  webhook?: Resolver<Maybe<ResolversTypes['Webhook']>, ParentType, ContextType>;
};

export type WebhookReplayPayloadResolvers<ContextType = OrderContext, ParentType extends ResolversParentTypes['WebhookReplayPayload'] = ResolversParentTypes['WebhookReplayPayload']> = {
  replayed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  userErrors?: Resolver<Array<ResolversTypes['UserError']>, ParentType, ContextType>;
};

export type Resolvers<ContextType = OrderContext> = {
  Address?: AddressResolvers<ContextType>;
  Availability?: AvailabilityResolvers<ContextType>;
  Cart?: CartResolvers<ContextType>;
  CartLine?: CartLineResolvers<ContextType>;
  CartPayload?: CartPayloadResolvers<ContextType>;
  Contact?: ContactResolvers<ContextType>;
  Coupon?: CouponResolvers<ContextType>;
  CouponPage?: CouponPageResolvers<ContextType>;
  CouponSavePayload?: CouponSavePayloadResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Decimal?: GraphQLScalarType;
  GuestSessionPayload?: GuestSessionPayloadResolvers<ContextType>;
  Money?: MoneyResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Order?: OrderResolvers<ContextType>;
  OrderActivityPoint?: OrderActivityPointResolvers<ContextType>;
  OrderEvent?: OrderEventResolvers<ContextType>;
  OrderLine?: OrderLineResolvers<ContextType>;
  OrderPage?: OrderPageResolvers<ContextType>;
  OrderPayload?: OrderPayloadResolvers<ContextType>;
  OrderPaymentStartPayload?: OrderPaymentStartPayloadResolvers<ContextType>;
  OrderQuote?: OrderQuoteResolvers<ContextType>;
  OrderQuotePayload?: OrderQuotePayloadResolvers<ContextType>;
  OrderSettingDeletePayload?: OrderSettingDeletePayloadResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Payment?: PaymentResolvers<ContextType>;
  PaymentMethod?: PaymentMethodResolvers<ContextType>;
  PaymentMethodSavePayload?: PaymentMethodSavePayloadResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  Refund?: RefundResolvers<ContextType>;
  Sale?: SaleResolvers<ContextType>;
  SaleItem?: SaleItemResolvers<ContextType>;
  SalePage?: SalePageResolvers<ContextType>;
  SaleSavePayload?: SaleSavePayloadResolvers<ContextType>;
  Shipment?: ShipmentResolvers<ContextType>;
  ShippingMethod?: ShippingMethodResolvers<ContextType>;
  ShippingMethodSavePayload?: ShippingMethodSavePayloadResolvers<ContextType>;
  ShippingOption?: ShippingOptionResolvers<ContextType>;
  ShippingRate?: ShippingRateResolvers<ContextType>;
  Stock?: StockResolvers<ContextType>;
  StockLedgerEntry?: StockLedgerEntryResolvers<ContextType>;
  StockLedgerPage?: StockLedgerPageResolvers<ContextType>;
  StockPayload?: StockPayloadResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  TaxRate?: TaxRateResolvers<ContextType>;
  TaxRateSavePayload?: TaxRateSavePayloadResolvers<ContextType>;
  UserError?: UserErrorResolvers<ContextType>;
  Variant?: VariantResolvers<ContextType>;
  VariantSale?: VariantSaleResolvers<ContextType>;
  Webhook?: WebhookResolvers<ContextType>;
  WebhookCreatePayload?: WebhookCreatePayloadResolvers<ContextType>;
  WebhookReplayPayload?: WebhookReplayPayloadResolvers<ContextType>;
};

export type DirectiveResolvers<ContextType = OrderContext> = {
  cacheControl?: CacheControlDirectiveResolver<any, any, ContextType>;
};
