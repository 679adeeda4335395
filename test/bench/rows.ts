import type { Row } from './run.js';

export function figure(name: string, unit: string, ours: number): Row {
  return { name, unit, ours, peer: null, peerName: null, ratio: null, target: null };
}

/** For times in milliseconds. */
export function againstPeer(
  name: string,
  ours: number,
  peerName: string,
  peer: number,
  target: number | null = null,
): Row {
  return { name, unit: 'ms', ours, peer, peerName, ratio: peer / ours, target };
}

/** A ratio of 1 or more is within the budget. */
export function againstBudget(name: string, unit: string, ours: number, budget: number): Row {
  return { name, unit, ours, peer: budget, peerName: 'budget', ratio: budget / ours, target: 1 };
}
