import { graphql } from '../generated/index.js';

export const Currency = graphql(`query ShopCurrency { currency }`);
