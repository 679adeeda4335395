import type {
  coupons,
  manualPayments,
  shippingMethods,
  taxRates,
} from '../storage/terms-tables.js';

export interface ShippingRate {
  /** Empty means everywhere that no other rate of the method names. */
  countries: string[];
  minTotal: string;
  price: string;
}

export type ShippingMethod = typeof shippingMethods.$inferSelect;
export type TaxRate = typeof taxRates.$inferSelect;
export type ManualPayment = typeof manualPayments.$inferSelect;
export type Coupon = typeof coupons.$inferSelect;

/** What holds for the whole shop. */
export interface Terms {
  currency: string;
  shippingMethods: ShippingMethod[];
  taxRates: ReadonlyMap<string, TaxRate>;
  manualPayments: ManualPayment[];
}

export interface SaleOffer {
  id: string;
  name: string;
  price: string;
  startsAt: Date;
  endsAt: Date;
  perCustomerLimit: number | null;
}

/** A published variant that has a price. */
export interface Offer {
  name: string;
  sku: string | null;
  price: string;
  tracked: boolean;
  /** Those that had not ended when they were read, lowest price first. */
  sales: SaleOffer[];
}

export function openSale(sales: readonly SaleOffer[], nowMs: number): SaleOffer | undefined {
  return sales.find(({ startsAt, endsAt }) => +startsAt <= nowMs && nowMs < +endsAt);
}
