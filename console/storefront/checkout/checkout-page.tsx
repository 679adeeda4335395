import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { OrderPlaceInput } from '../../generated/graphql.js';
import { graphql } from '../../generated/index.js';
import { formatMoney } from '../../shared/format.js';
import { accepted, shopper } from '../api.js';
import { Empty, Failure, Heading, Loaded } from '../states.js';
import { AddressFields, type Destination, readDetails } from './address-fields.js';
import { type Cart, clearCart, useCart } from './cart.js';
import { fetchQuote, type Quote } from './quote.js';
import { Totals } from './totals.js';

const OrderPlace = graphql(`
  mutation ShopOrderPlace($input: OrderPlaceInput!) {
    orderPlace(input: $input) { order { id } userErrors { message } }
  }
`);

async function placeOrder(input: OrderPlaceInput): Promise<void> {
  const { order } = accepted((await shopper.request(OrderPlace, { input })).orderPlace);
  navigate(`/orders/${order?.id}`, { replace: true });
  await clearCart();
}

function CouponForm({ onApply }: { onApply(code: string | undefined): void }): ReactElement {
  const [code, setCode] = useState('');
  return (
    <form
      className="actions"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(code.trim() || undefined);
      }}
    >
      <input
        aria-label="Coupon code"
        placeholder="Coupon code"
        value={code}
        onChange={({ target }) => setCode(target.value)}
      />
      <button type="submit">Apply</button>
    </form>
  );
}

interface DeliveryProps {
  quote: Quote | null | undefined;
  chosen: string | undefined;
  onChoose(methodId: string): void;
}

function DeliveryChoice({ quote, chosen, onChoose }: DeliveryProps): ReactElement {
  return (
    <fieldset className="options" hidden={!quote?.shippingOptions.length}>
      <legend>Delivery</legend>
      {quote?.shippingOptions.map(({ methodId, name, price }) => (
        <label key={methodId} className="option">
          <input
            type="radio"
            name="delivery"
            onChange={() => onChoose(methodId)}
            checked={methodId === chosen}
          />
          {name}, {formatMoney(price)}
        </label>
      ))}
    </fieldset>
  );
}

function Checkout({ cart }: { cart: Cart }): ReactElement {
  // One key for the purchase, so that trying again after a lost answer cannot order twice.
  const [idempotencyKey] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const [destination, setDestination] = useState<Destination>({});
  const [couponCode, setCouponCode] = useState<string>();
  const [wanted, setWanted] = useState<string>();
  const lines = cart.lines.map(({ variantId, quantity }) => ({ variantId, quantity }));
  const input = { lines, couponCode, ...destination };
  const query = useQuery({
    queryKey: ['quote', input, wanted],
    queryFn: () => fetchQuote(input, wanted),
    placeholderData: keepPreviousData,
  });
  const place = useMutation({ mutationFn: placeOrder, onError: () => query.refetch() });
  const quote = query.data;

  function submit(form: FormData): void {
    if (!quote) return;
    const { shippingMethodId, total } = quote;
    place.mutate({
      idempotencyKey,
      lines,
      couponCode,
      shippingMethodId,
      expectedTotal: total.amount,
      ...readDetails(form),
    });
  }

  return (
    <div className="split">
      <form
        id="checkout"
        onSubmit={(event) => {
          event.preventDefault();
          submit(new FormData(event.currentTarget));
        }}
      >
        <AddressFields onChange={(part) => setDestination((known) => ({ ...known, ...part }))} />
        <DeliveryChoice
          quote={quote}
          chosen={(query.isPlaceholderData && wanted) || quote?.shippingMethodId}
          onChoose={setWanted}
        />
      </form>
      <div className="box">
        <h2>Your order</h2>
        <Loaded query={query}>{(quote) => quote && <Totals of={quote} />}</Loaded>
        <CouponForm onApply={setCouponCode} />
        <Failure error={place.error} />
        <button
          type="submit"
          form="checkout"
          className="primary"
          disabled={!quote || query.isPlaceholderData || place.isPending}
        >
          Place order
        </button>
      </div>
    </div>
  );
}

export function CheckoutPage(): ReactElement {
  return (
    <>
      <Heading>Checkout</Heading>
      <Loaded query={useCart()}>
        {(cart) =>
          cart?.lines.length ? <Checkout cart={cart} /> : <Empty>Your cart is empty.</Empty>
        }
      </Loaded>
    </>
  );
}
