import { mergeResolvers } from '@graphql-tools/merge';
import { checkout } from './checkout.js';
import { orders } from './orders.js';
import { payments } from './payments.js';
import { stock } from './stock.js';
import { terms } from './terms.js';
import { webhooks } from './webhooks.js';

export const resolvers: object = mergeResolvers([
  checkout,
  orders,
  payments,
  stock,
  terms,
  webhooks,
]);
