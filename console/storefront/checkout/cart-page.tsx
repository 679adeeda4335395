import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { formatMoney } from '../../shared/format.js';
import { Picture, productAddress } from '../product-card.js';
import { Empty, Failure, Heading, Loaded } from '../states.js';
import { type Cart, useCart, useCartSet } from './cart.js';

function Line({ variantId, variant, name, quantity, total }: Cart['lines'][number]): ReactElement {
  const change = useCartSet();
  const setTo = (quantity: number) => () => change.mutate({ variantId, quantity });
  return (
    <li className="line">
      <Picture url={variant?.image ?? variant?.product.images[0]} />
      <div>
        {variant && name ? (
          <Link href={productAddress(variant.product.slug, variantId)}>{name}</Link>
        ) : (
          'No longer sold'
        )}
        <div className="actions quantity">
          <button type="button" aria-label="One fewer" onClick={setTo(quantity - 1)}>
            −
          </button>
          <output aria-label="Quantity">{quantity}</output>
          <button type="button" aria-label="One more" onClick={setTo(quantity + 1)}>
            +
          </button>
          <button type="button" className="link" onClick={setTo(0)}>
            Remove
          </button>
        </div>
        <Failure error={change.error} />
      </div>
      <span className="price">{total && formatMoney(total)}</span>
    </li>
  );
}

export function CartPage(): ReactElement {
  return (
    <>
      <Heading>Cart</Heading>
      <Loaded query={useCart()}>
        {(cart) =>
          cart?.lines.length ? (
            <div className="split">
              <ul className="lines">
                {cart.lines.map((line) => (
                  <Line key={line.variantId} {...line} />
                ))}
              </ul>
              <div className="box">
                <p className="spread total">
                  <span>Subtotal</span> {formatMoney(cart.subtotal)}
                </p>
                <p className="muted">Delivery and coupons come next.</p>
                <Link className="button primary" href="/checkout">
                  Check out
                </Link>
              </div>
            </div>
          ) : (
            <Empty>Your cart is empty.</Empty>
          )
        }
      </Loaded>
    </>
  );
}
