import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalDecimal, fromMinor, money, toMinor } from '#schema/money';

const currencies = fc.constantFrom(['USD', 2], ['JPY', 0], ['KWD', 3], ['HUF', 2]);

it('converts between minor units and text as whole-number arithmetic does', () => {
  const property = fc.property(fc.maxSafeNat(), currencies, (minor, [currency, digits]) => {
    const scale = 10n ** BigInt(digits);
    const fraction = String(scale + (BigInt(minor) % scale)).slice(1);
    const amount = `${BigInt(minor) / scale}${fraction && `.${fraction}`}`;
    expect(fromMinor(minor, currency)).toEqual({ amount, currency });
    expect(toMinor(amount, currency)).toBe(minor);
    expect(money(canonicalDecimal(amount), currency)).toEqual({ amount, currency });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('refuses an amount that minor units cannot hold exactly', () => {
  expect(toMinor('1.005', 'USD')).toBeNull();
  expect(toMinor('1.5', 'JPY')).toBeNull();
  expect(toMinor('90071992547409.93', 'USD')).toBeNull();
});

it.each([
  ['+007.50', '7.5'],
  ['-0.00', '0'],
  ['.5', '0.5'],
  [1e-7, '0.0000001'],
  [1e21, '1000000000000000000000'],
  ['1,5', null],
  ['1e3', null],
  ['', null],
  [Number.NaN, null],
])('reads %j as the decimal %j', (input, expected) => {
  expect(canonicalDecimal(input)).toBe(expected);
});
