import type { OrderState } from '../../../generated/graphql.js';
import type { Tone } from '../../ui/index.js';

export const stateTones: Record<OrderState, Tone> = {
  AWAITING_STOCK: 'neutral',
  AWAITING_PAYMENT: 'neutral',
  PAYING: 'info',
  AWAITING_SHIPMENT: 'warn',
  SHIPPED: 'good',
  COMPLETED: 'good',
  CANCELLED: 'bad',
  REFUNDED: 'bad',
};
