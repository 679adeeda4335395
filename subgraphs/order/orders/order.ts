import type { Bill, BilledLine } from '../pricing/bill.js';
import type { Claim } from './claims.js';

export const ORDER_STATES = [
  'AWAITING_STOCK',
  'AWAITING_PAYMENT',
  'PAYING',
  'AWAITING_SHIPMENT',
  'SHIPPED',
  'COMPLETED',
  'CANCELLED',
  'REFUNDED',
] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export type OrderEventKind =
  | 'PLACED'
  | 'DETAILS_SET'
  | 'PAYMENT_STARTED'
  | 'PAYMENT_FAILED'
  | 'PAID'
  | 'PAYMENT_RETURNED'
  | 'SHIPPED'
  | 'COMPLETED'
  | 'CANCELLED'
  | 'EXPIRED'
  | 'REFUNDED'
  | 'REFUND_FAILED';

export type ManualKind = 'TRANSFER' | 'ON_DELIVERY';
export type PaymentKind = ManualKind | 'STRIPE';

/** Counts that are absent are zero. */
export interface OrderLine extends BilledLine {
  backordered?: number;
  leadTimeDays?: number | null;
  refunded?: number;
  shipped?: number;
  restocked?: number;
}

export interface Contact {
  email: string;
  phone?: string;
}

export interface Address {
  name: string;
  line1: string;
  line2?: string;
  city: string;
  region?: string;
  postalCode?: string;
  country: string;
}

export interface Payment {
  id: string;
  method: PaymentKind;
  status: 'OPEN' | 'PAID' | 'CLOSED';
  amountMinor: number;
  /** The provider's id for its payment page. Manual payments have none. */
  sessionId?: string;
  redirectUrl?: string;
  instructions?: string | null;
  /** The provider's or the admin's id for the money. */
  reference?: string;
  /** Set on the one payment that paid for the order. Any other that arrives is sent back. */
  accepted?: true;
}

export interface Refund {
  id: string;
  /** Absent when nothing was due. */
  paymentId?: string;
  amountMinor: number;
  status: 'PENDING' | 'SENT' | 'MANUAL' | 'FAILED';
  reason?: string;
  idempotencyKey?: string;
  atMs: number;
}

export interface OrderEvent {
  kind: OrderEventKind;
  state: OrderState;
  atMs: number;
  note?: string;
}

/** Stored as JSON, and shared between readers: a change makes a new one. */
export interface Order extends Bill<OrderLine> {
  id: string;
  account: string;
  /** A hash of what was asked for, which tells a retry from a reused key. */
  fingerprint: string;
  version: number;
  state: OrderState;
  placedAtMs: number;
  /** Set exactly while the order holds stock unpaid. */
  expiresAtMs?: number;
  couponCode?: string;
  contact?: Contact;
  address?: Address;
  claims: Claim[];
  paid?: true;
  payments: Payment[];
  refunds: Refund[];
  shipment?: { carrier?: string; trackingCode?: string; shippedAtMs: number };
  cancelReason?: string;
  timeline: OrderEvent[];
}

export function orderNumber({ id }: Pick<Order, 'id'>): string {
  return id.slice(0, 13).toUpperCase();
}
