import type { IncomingHttpHeaders } from 'node:http';
import type { Order, Payment, PaymentKind, Refund } from '../orders/order.js';
import type { Refusal } from '../support/refusal.js';

/** Something that the provider says happened. Notices repeat and come in any order. */
export type Notice =
  | { kind: 'paid'; orderId: string; sessionId: string; reference: string }
  | { kind: 'failed'; orderId: string; sessionId: string }
  | { kind: 'refundFailed'; orderId: string; refundId: string };

/** Every call has a deadline and may be repeated. None is made inside a transaction. */
export interface PaymentProvider {
  readonly kind: PaymentKind;
  readonly name: string;
  /** Opens a page on which the order's total can be paid. */
  start(
    order: Order,
    returnUrl: string,
  ): Promise<{ sessionId: string; redirectUrl: string } | Refusal>;
  /** Shuts the page. Answers with a notice when it turns out to have been paid. */
  close(sessionId: string): Promise<Notice | null>;
  refund(order: Order, payment: Payment, refund: Refund): Promise<void>;
  /** Null for a genuine message that does not concern an order. */
  readWebhook(body: Buffer, headers: IncomingHttpHeaders): Promise<Notice | null | 'forged'>;
}
