import type { Logger } from 'pino';
import { coordinateOf } from '../documents/field-tree.js';
import type { Operation } from '../documents/operations.js';
import type { Visitor } from '../execution/execution.js';

// In a rush every operation is slow, and logging each would make it slower.
const MAX_LINES_PER_SECOND = 20;
const MAX_FIELDS = 10;

/** Logs names and never variables, which hold what customers typed. */
export function slowOperationLog(
  log: Logger,
  thresholdMs: number,
): (operation: Operation, visitor: Visitor, durationMs: number) => void {
  let second = 0;
  let lines = 0;
  return ({ definition, rootFields }, { endpoint, requestId }, durationMs) => {
    if (durationMs <= thresholdMs) return;
    const now = Math.floor(Date.now() / 1000);
    if (now !== second) [second, lines] = [now, 0];
    if (++lines > MAX_LINES_PER_SECOND) return;
    const fields = rootFields.slice(0, MAX_FIELDS).map(coordinateOf);
    const operation = definition.name?.value;
    log.warn(
      { operation, fields, endpoint, requestId, durationMs: Math.round(durationMs) },
      'slow operation',
    );
  };
}
