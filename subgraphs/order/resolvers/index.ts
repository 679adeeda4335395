import { mergeResolvers } from '@graphql-tools/merge';
import { checkoutResolvers } from './checkout.js';
import { orderResolvers } from './orders.js';
import { paymentResolvers } from './payments.js';
import { stockResolvers } from './stock.js';
import { termsResolvers } from './terms.js';
import { webhookResolvers } from './webhooks.js';

export const resolvers: object = mergeResolvers([
  checkoutResolvers,
  orderResolvers,
  paymentResolvers,
  stockResolvers,
  termsResolvers,
  webhookResolvers,
]);
