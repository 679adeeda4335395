import type { Claim } from './claims.js';
import type { Order, OrderLine } from './order.js';
import { isUnpaidHold } from './transitions.js';

// What an order holds follows from the order alone, and a change moves only the difference.
// That is why stock and coupons come back exactly once, whatever is repeated or reordered.

export interface StockMove {
  variantId: string;
  reserved: number;
  /** Units that left the warehouse; negative when they came back. */
  departed: number;
}

export interface Moves {
  stock: StockMove[];
  tallies: { key: string; amount: number }[];
}

function reservedBy({ state }: Order, line: OrderLine): number {
  const holds = isUnpaidHold(state) || state === 'AWAITING_SHIPMENT';
  return holds ? line.quantity - (line.refunded ?? 0) : 0;
}

function departedWith(line: OrderLine): number {
  return (line.shipped ?? 0) - (line.restocked ?? 0);
}

function claimedBy(order: Order, claim: Claim): number {
  if (claim.kind === 'guest') return isUnpaidHold(order.state) ? claim.amount : 0;
  return order.state === 'AWAITING_STOCK' || order.cancelReason ? 0 : claim.amount;
}

export function movesBetween(before: Order, after: Order): Moves {
  const moves: Moves = { stock: [], tallies: [] };
  for (const [at, line] of after.lines.entries()) {
    const earlier = before.lines[at] as OrderLine;
    const reserved = reservedBy(after, line) - reservedBy(before, earlier);
    const departed = departedWith(line) - departedWith(earlier);
    if (reserved || departed) moves.stock.push({ variantId: line.variantId, reserved, departed });
  }
  for (const claim of after.claims) {
    const amount = claimedBy(after, claim) - claimedBy(before, claim);
    if (amount) moves.tallies.push({ key: claim.key, amount });
  }
  return moves;
}
