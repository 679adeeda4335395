import type { IncomingHttpHeaders } from 'node:http';
import type Stripe from 'stripe';
import { currencyDigits } from '#schema/money';
import { type Order, orderNumber, type Payment, type Refund } from '../orders/order.js';
import type { Settings } from '../settings.js';
import { Refusal, tryAgain } from '../support/refusal.js';
import type { Notice, PaymentProvider } from './provider.js';

const TIMEOUT_MS = 5000;
/** Stripe allows no less than 30 minutes, so a shorter hold closes the session itself. */
const SESSION_SECONDS = 35 * 60;
const ORDER_KEY = 'storegraph_order';
const REFUND_KEY = 'storegraph_refund';

// Stripe's own minor units, which differ from ISO 4217's for ISK, MGA and UGX.
const NO_DECIMALS = 'BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD JOD KWD OMR TND'.split(' ');

/** A fraction when Stripe cannot express the amount, which it then refuses. */
export function stripeAmount(amountMinor: number, currency: string): number {
  const digits = NO_DECIMALS.includes(currency) ? 0 : THREE_DECIMALS.includes(currency) ? 3 : 2;
  const shift = digits - currencyDigits(currency);
  return shift >= 0 ? amountMinor * 10 ** shift : amountMinor / 10 ** -shift;
}

function paidNotice(session: Stripe.Checkout.Session): Notice | null {
  const orderId = session.metadata?.[ORDER_KEY];
  const intent = session.payment_intent;
  // A delayed method, such as a direct debit, completes its session unpaid.
  if (!orderId || !intent || session.payment_status !== 'paid') return null;
  const reference = typeof intent === 'string' ? intent : intent.id;
  return { kind: 'paid', orderId, sessionId: session.id, reference };
}

function noticeOf(event: Stripe.Event): Notice | null {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
      return paidNotice(event.data.object);
    case 'checkout.session.expired':
    case 'checkout.session.async_payment_failed': {
      const orderId = event.data.object.metadata?.[ORDER_KEY];
      return orderId ? { kind: 'failed', orderId, sessionId: event.data.object.id } : null;
    }
    case 'refund.failed': {
      const { [ORDER_KEY]: orderId, [REFUND_KEY]: refundId } = event.data.object.metadata ?? {};
      return orderId && refundId ? { kind: 'refundFailed', orderId, refundId } : null;
    }
    default:
      return null;
  }
}

async function connect(secretKey: string, apiUrl: string | undefined): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const url = apiUrl ? new URL(apiUrl) : null;
  const plain = url?.protocol === 'http:';
  const address = url && {
    host: url.hostname,
    port: url.port || (plain ? 80 : 443),
    protocol: plain ? ('http' as const) : ('https' as const),
  };
  return new Client(secretKey, {
    timeout: TIMEOUT_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...address,
  });
}

class StripeCheckout implements PaymentProvider {
  readonly kind = 'STRIPE';
  readonly name = 'Card';
  readonly #client: Promise<Stripe>;
  readonly #webhookSecret: string;

  constructor(client: Promise<Stripe>, webhookSecret: string) {
    this.#client = client;
    this.#webhookSecret = webhookSecret;
  }

  async start(order: Order, returnUrl: string): ReturnType<PaymentProvider['start']> {
    const stripe = await this.#client;
    const metadata = { [ORDER_KEY]: order.id };
    // One item for the whole total, so that Stripe rounds no discount or tax differently.
    const price = {
      currency: order.currency.toLowerCase(),
      unit_amount: stripeAmount(order.totalMinor, order.currency),
      product_data: { name: `Order ${orderNumber(order)}` },
    };
    try {
      const session = await stripe.checkout.sessions.create({
        mode: 'payment',
        line_items: [{ quantity: 1, price_data: price }],
        client_reference_id: order.id,
        customer_email: order.contact?.email,
        metadata,
        payment_intent_data: { metadata },
        success_url: returnUrl,
        cancel_url: returnUrl,
        expires_at: Math.floor(Date.now() / 1000) + SESSION_SECONDS,
      });
      if (!session.url) throw new Error('Stripe opened a Checkout Session with no address.');
      return { sessionId: session.id, redirectUrl: session.url };
    } catch (error) {
      const {
        StripeInvalidRequestError,
        StripeConnectionError,
        StripeAPIError,
        StripeRateLimitError,
      } = stripe.errors;
      if (error instanceof StripeInvalidRequestError) {
        return new Refusal('PAYMENT_REFUSED', `Stripe refused this payment: ${error.message}`);
      }
      const passing = [StripeConnectionError, StripeAPIError, StripeRateLimitError];
      if (passing.some((kind) => error instanceof kind))
        return tryAgain('Stripe is not answering.');
      throw error;
    }
  }

  async close(sessionId: string): Promise<Notice | null> {
    const { sessions } = (await this.#client).checkout;
    const session = await sessions.retrieve(sessionId);
    // If it is paid between these two calls, the second fails and the retry sees the payment.
    if (session.status === 'open') await sessions.expire(sessionId);
    return paidNotice(session);
  }

  async refund(order: Order, payment: Payment, refund: Refund): Promise<void> {
    const { refunds } = await this.#client;
    // Stripe forgets an idempotency key after a day, and a dead letter may be replayed later.
    for await (const made of refunds.list({ payment_intent: payment.reference, limit: 100 })) {
      if (made.metadata?.[REFUND_KEY] === refund.id) return;
    }
    await refunds.create(
      {
        payment_intent: payment.reference,
        amount: stripeAmount(refund.amountMinor, order.currency),
        metadata: { [ORDER_KEY]: order.id, [REFUND_KEY]: refund.id },
      },
      { idempotencyKey: `refund-${refund.id}` },
    );
  }

  async readWebhook(body: Buffer, headers: IncomingHttpHeaders): Promise<Notice | null | 'forged'> {
    const { webhooks, errors } = await this.#client;
    try {
      const signature = headers['stripe-signature'] ?? '';
      return noticeOf(webhooks.constructEvent(body, signature, this.#webhookSecret));
    } catch (error) {
      if (error instanceof errors.StripeSignatureVerificationError) return 'forged';
      throw error;
    }
  }
}

export function stripeProvider(settings: Settings): PaymentProvider | null {
  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: secret, STRIPE_API_URL: url } = settings;
  return key && secret ? new StripeCheckout(connect(key, url), secret) : null;
}
