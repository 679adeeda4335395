import type { Cart } from '../carts/carts.js';
import type { Order } from '../orders/order.js';
import type { Quote } from '../placing/quoting.js';
import type { Stock } from '../stock/stock.js';
import type { CountedCoupon } from '../terms/coupons.js';
import type { Sale } from '../terms/sales.js';
import type { ShippingMethod } from '../terms/terms.js';

export type OrderModel = Order;
export type OrderQuoteModel = Quote;
export type CartModel = Cart;
export type StockModel = Stock;
export type CouponModel = CountedCoupon;
export type SaleModel = Sale;
export type ShippingMethodModel = ShippingMethod;
export type VariantModel = { id: string };
