export interface Money {
  amount: string;
  currency: string;
}

export function formatMoney({ amount, currency }: Money): string {
  // A string keeps every digit, which a float would not.
  return new Intl.NumberFormat(undefined, { style: 'currency', currency }).format(
    amount as `${number}`,
  );
}

export function formatNumber(value: number): string {
  return value.toLocaleString();
}

export function formatDate(instant: string): string {
  return new Date(instant).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function formatDateTime(instant: string): string {
  return new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
