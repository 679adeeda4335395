import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const WEBHOOK_SECRET = 'whsec_local';

function metadataOf(form: URLSearchParams) {
  const entries = [...form].map(([key, value]) => [/^metadata\[(.+)\]$/.exec(key)?.[1], value]);
  return Object.fromEntries(entries.filter(([key]) => key));
}

/** Simulates the part of Stripe's API that Checkout and refunds use. It is not Stripe. */
export async function localStripe() {
  const sessions = [];
  const refunds = [];
  const refuse = (message: string) => [400, { error: { type: 'invalid_request_error', message } }];

  function openSession(form: URLSearchParams) {
    if (form.get('expires_at') - Date.now() / 1000 < 30 * 60) return refuse('Expires too soon.');
    const amount_total = Number(form.get('line_items[0][price_data][unit_amount]'));
    if (amount_total < 50) return refuse('The amount must be at least 50 cents.');
    const id = `cs_${sessions.length}`;
    const state = { status: 'open', payment_status: 'unpaid', payment_intent: null };
    sessions.push({
      id,
      url: `https://pay.example/${id}`,
      amount_total,
      metadata: metadataOf(form),
      ...state,
    });
    return [200, sessions.at(-1)];
  }

  function addRefund(form: URLSearchParams) {
    const payment_intent = form.get('payment_intent');
    const session = sessions.find((each) => each.payment_intent === payment_intent);
    const amount = Number(form.get('amount'));
    const earlier = refunds.filter((each) => each.payment_intent === payment_intent);
    if (earlier.reduce((total, each) => total + each.amount, amount) > session.amount_total) {
      return refuse('More than was charged.');
    }
    // Idempotency keys are ignored, as Stripe ignores one that is a day old.
    refunds.push({
      id: `re_${refunds.length}`,
      payment_intent,
      amount,
      metadata: metadataOf(form),
    });
    return stripe.loseRefundAnswers-- > 0 ? refuse('The answer was lost.') : [200, refunds.at(-1)];
  }

  function answer(method: string, url: URL, form: URLSearchParams) {
    if (url.pathname === '/v1/checkout/sessions') return openSession(form);
    if (url.pathname === '/v1/refunds' && method === 'POST') return addRefund(form);
    if (url.pathname === '/v1/refunds') {
      const data = refunds.filter(
        (each) => each.payment_intent === url.searchParams.get('payment_intent'),
      );
      return [200, { object: 'list', has_more: false, data }];
    }
    const [, id, expire] = /sessions\/(\w+)(\/expire)?$/.exec(url.pathname);
    const session = sessions.find((each) => each.id === id);
    if (expire && session.status !== 'open') return refuse('The session is not open.');
    if (expire) session.status = 'expired';
    return [200, session];
  }

  const server = createServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const [status, body] = answer(request.method, new URL(request.url, 'http://local'), form);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const stripe = {
    env: {
      STRIPE_SECRET_KEY: 'sk_test_local',
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: `http://127.0.0.1:${server.address().port}`,
    },
    /** This many refunds are made, but answered with an error. */
    loseRefundAnswers: 0,
    sessionAt: (url: string) => sessions.find((each) => each.url === url),
    refundsOf: (session) => refunds.filter((each) => each.payment_intent === `pi_${session.id}`),
    charge: (session) =>
      Object.assign(session, {
        status: 'complete',
        payment_status: 'paid',
        payment_intent: `pi_${session.id}`,
      }),
    /** Posts a signed event, and returns the status of the answer. */
    async notify(
      shopUrl: string,
      type: string,
      object,
      { secret = WEBHOOK_SECRET, ageSeconds = 0 } = {},
    ) {
      const body = JSON.stringify(
        { id: 'evt_local', object: 'event', type, data: { object } },
        null,
        2,
      );
      const time = Math.floor(Date.now() / 1000) - ageSeconds;
      const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
      const headers = {
        'content-type': 'application/json; charset=utf-8',
        'stripe-signature': `t=${time},v1=${signature}`,
      };
      return (await fetch(`${shopUrl}/webhooks/stripe`, { method: 'POST', headers, body })).status;
    },
    close: () => server.close().closeAllConnections(),
  };
  return stripe;
}
