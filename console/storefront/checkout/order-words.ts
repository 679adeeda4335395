import type { ShopOrderFragment } from '../../generated/graphql.js';

export const STATES: Record<ShopOrderFragment['state'], string> = {
  AWAITING_STOCK: 'Checking stock',
  AWAITING_PAYMENT: 'Awaiting payment',
  PAYING: 'Payment pending',
  AWAITING_SHIPMENT: 'Being packed',
  SHIPPED: 'Shipped',
  COMPLETED: 'Delivered',
  CANCELLED: 'Cancelled',
  REFUNDED: 'Refunded',
};

export const EVENTS: Record<ShopOrderFragment['timeline'][number]['kind'], string> = {
  PLACED: 'Order placed',
  DETAILS_SET: 'Details changed',
  PAYMENT_STARTED: 'Payment method chosen',
  PAYMENT_FAILED: 'Payment failed',
  PAID: 'Payment received',
  PAYMENT_RETURNED: 'Payment returned',
  SHIPPED: 'Parcel sent',
  COMPLETED: 'Parcel delivered',
  CANCELLED: 'Order cancelled',
  EXPIRED: 'Not paid in time',
  REFUNDED: 'Money refunded',
  REFUND_FAILED: 'Refund failed',
};
