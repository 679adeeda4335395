import type { ReactElement } from 'react';
import type { OrderPlaceInput } from '../../generated/graphql.js';

export interface Destination {
  country?: string;
  region?: string;
}

export function readDetails(form: FormData): Pick<OrderPlaceInput, 'contact' | 'address'> {
  const text = (name: string) => String(form.get(name)).trim();
  return {
    contact: { email: text('email') },
    address: {
      name: text('name'),
      line1: text('line1'),
      city: text('city'),
      region: text('region') || null,
      postalCode: text('postalCode') || null,
      country: text('country').toUpperCase(),
    },
  };
}

/** Reports the country and region as they change, because delivery and tax depend on them. */
export function AddressFields({ onChange }: { onChange(part: Destination): void }): ReactElement {
  return (
    <fieldset className="fields">
      <legend>Your details</legend>
      <label>
        Full name <input name="name" autoComplete="name" required />
      </label>
      <label>
        Email <input name="email" type="email" autoComplete="email" required />
      </label>
      <label>
        Street address <input name="line1" autoComplete="address-line1" required />
      </label>
      <label>
        City <input name="city" autoComplete="address-level2" required />
      </label>
      <label>
        Region (optional){' '}
        <input
          name="region"
          autoComplete="address-level1"
          onChange={({ target }) => onChange({ region: target.value.trim() || undefined })}
        />
      </label>
      <label>
        Postal code (optional) <input name="postalCode" autoComplete="postal-code" />
      </label>
      <label>
        Country code
        <input
          name="country"
          autoComplete="country"
          placeholder="Two letters, such as US"
          pattern="[A-Za-z]{2}"
          maxLength={2}
          required
          onChange={({ target }) =>
            onChange({ country: target.validity.valid ? target.value.toUpperCase() : undefined })
          }
        />
      </label>
    </fieldset>
  );
}
