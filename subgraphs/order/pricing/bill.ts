import { fold } from '#schema/text';
import { Refusal } from '../support/refusal.js';
import type { ShippingMethod, ShippingRate, TaxRate, Terms } from '../terms/terms.js';
import { apportion, percentOf, roundToMinor, sum, taxWithin } from './amounts.js';

export interface BilledLine {
  variantId: string;
  name: string;
  sku: string | null;
  quantity: number;
  unitPriceMinor: number;
  discountMinor: number;
  taxMinor: number;
}

export interface ShippingOption {
  methodId: string;
  name: string;
  priceMinor: number;
}

export interface Bill<Line extends BilledLine = BilledLine> {
  currency: string;
  lines: Line[];
  shipping?: ShippingOption;
  taxMinor: number;
  taxIncluded: boolean;
  totalMinor: number;
}

export interface Destination {
  country?: string | null;
  region?: string | null;
}

export const grossOf = (line: BilledLine): number => line.unitPriceMinor * line.quantity;
export const netOf = (line: BilledLine): number => grossOf(line) - line.discountMinor;

function ratesFor(method: ShippingMethod, country: Destination['country']): ShippingRate[] {
  const named = method.rates.filter(({ countries }) => country && countries.includes(country));
  return named.length > 0 ? named : method.rates.filter(({ countries }) => countries.length === 0);
}

/** Cheapest first. */
export function shippingOptions(
  { currency, shippingMethods }: Terms,
  lines: readonly BilledLine[],
  { country }: Destination,
): ShippingOption[] {
  const netMinor = sum(lines, netOf);
  const threshold = (rate: ShippingRate): number => roundToMinor(rate.minTotal, currency);
  const options = shippingMethods.flatMap((method) => {
    const [rate] = ratesFor(method, country)
      .filter((candidate) => threshold(candidate) <= netMinor)
      .sort((a, b) => threshold(b) - threshold(a));
    if (!rate) return [];
    return [
      { methodId: method.id, name: method.name, priceMinor: roundToMinor(rate.price, currency) },
    ];
  });
  return options.sort((a, b) => a.priceMinor - b.priceMinor);
}

export function taxRateId({ country, region }: Destination): string {
  if (!country) return '*';
  return region ? `${country}/${fold(region)}` : country;
}

function taxRateFor({ taxRates }: Terms, destination: Destination): TaxRate | undefined {
  const ofCountry = taxRateId({ country: destination.country });
  return taxRates.get(taxRateId(destination)) ?? taxRates.get(ofCountry) ?? taxRates.get('*');
}

/** Adds shipping and tax to discounted lines. Tax is rounded once, then shared among the lines. */
export function billFor<Line extends BilledLine>(
  terms: Terms,
  lines: Line[],
  destination: Destination,
  shippingMethodId: string | null | undefined,
): Bill<Line> | Refusal {
  const options = shippingMethodId ? shippingOptions(terms, lines, destination) : [];
  const shipping = options.find(({ methodId }) => methodId === shippingMethodId);
  if (shippingMethodId && !shipping) {
    const message = 'That shipping method does not serve this address and total.';
    return new Refusal('SHIPPING_UNAVAILABLE', message, ['input', 'shippingMethodId']);
  }
  const shippingMinor = shipping?.priceMinor ?? 0;
  const rate = taxRateFor(terms, destination);
  const taxable = [...lines.map(netOf), rate?.onShipping ? shippingMinor : 0];
  const taxableMinor = sum(taxable, (amount) => amount);
  const taxIncluded = rate?.included ?? false;
  const taxMinor = rate ? (taxIncluded ? taxWithin : percentOf)(taxableMinor, rate.percent) : 0;
  const taxes = apportion(taxMinor, taxable);
  return {
    currency: terms.currency,
    lines: lines.map((line, at) => ({ ...line, taxMinor: taxes[at] ?? 0 })),
    shipping,
    taxMinor,
    taxIncluded,
    totalMinor: sum(lines, netOf) + shippingMinor + (taxIncluded ? 0 : taxMinor),
  };
}
