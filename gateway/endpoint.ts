import type { ExecutionResult } from 'graphql';
import type { Logger } from 'pino';
import { isTracing, traced } from '#platform/tracing';
import { isStaff } from './access.js';
import { type CacheHints, type CachePolicy, NO_STORE } from './caching/cache-policy.js';
import { coordinateOf } from './documents/field-tree.js';
import { type Operation, Operations } from './documents/operations.js';
import type { PersistedDocuments } from './documents/persisted.js';
import { type PublicResult, publicResult, Refusal } from './errors.js';
import { Execution, type Executor, type Variables, type Visitor } from './execution/execution.js';
import { chain, type MaybePromise } from './execution/maybe-promise.js';
import { checkShape } from './limits/shape.js';
import type { Metrics } from './observability/metrics.js';
import type { Limits, Settings } from './settings.js';

const MAX_SLOW_LINES_PER_SECOND = 20;

export interface Outcome {
  readonly result: PublicResult;
  readonly policy: CachePolicy;
}

export interface EndpointOptions {
  readonly executor: Executor;
  readonly hints: CacheHints;
  readonly limits: Limits;
  readonly persisted: PersistedDocuments;
  readonly settings: Settings;
  readonly metrics: Metrics;
  readonly log: Logger;
  /** Throws a refusal when this visitor may not run the operation at all. */
  authorize?(operation: Operation, visitor: Visitor): void;
  /** Stands in for running a mutation of the shop's staff. */
  runStaffMutation?(
    operation: Operation,
    execution: Execution,
    variables: Variables,
  ): Promise<ExecutionResult>;
}

/** One contract, and everything that happens to its operations whatever transport brought them. */
export class GraphQLEndpoint {
  readonly options: EndpointOptions;
  readonly operations: Operations;
  #slow = { second: 0, count: 0 };

  constructor(options: EndpointOptions) {
    this.options = options;
    this.operations = new Operations(options.executor, options.hints);
  }

  /** The checks on a document's text that come before validation. */
  screen(text: string): void {
    this.options.persisted.checkAllowed(text);
    checkShape(text, this.options.limits);
  }

  /** The checks on a validated operation that come before execution. */
  check(operation: Operation, variables: Variables, visitor: Visitor): void {
    const { maxCost } = this.options.limits;
    const cost = operation.cost(variables);
    if (cost > maxCost) {
      const message = `The operation costs ${cost} and the limit is ${maxCost}. Ask for smaller pages or fewer nested lists.`;
      throw new Refusal(400, 'LIMIT_EXCEEDED', message, { limit: 'cost' });
    }
    this.options.authorize?.(operation, visitor);
  }

  run(operation: Operation, variables: Variables, visitor: Visitor): MaybePromise<Outcome> {
    const { operation: kind, name } = operation.definition;
    if (kind === 'subscription') {
      throw new Refusal(
        400,
        'BAD_REQUEST',
        'Subscribe over a WebSocket at this address, with graphql-ws.',
      );
    }
    this.check(operation, variables, visitor);
    if (!isTracing()) return this.#execute(operation, variables, visitor);
    const attributes = {
      'graphql.operation.type': kind,
      'graphql.operation.name': name?.value,
      'storegraph.endpoint': visitor.endpoint,
      'storegraph.request_id': visitor.requestId,
    };
    const execute = async (): Promise<Outcome> => this.#execute(operation, variables, visitor);
    return traced(name ? `${kind} ${name.value}` : kind, attributes, execute, visitor.traceparent);
  }

  /** What the client may see of one execution's result. */
  publish(result: ExecutionResult, execution: Execution): PublicResult {
    const { settings, log } = this.options;
    const { requestId } = execution.visitor;
    if (execution.entityCount <= settings.MAX_ENTITIES) return publicResult(result, requestId, log);
    const message = `The answer holds more than ${settings.MAX_ENTITIES} entities. Ask for smaller pages or fewer nested lists.`;
    const errors = [new Refusal(400, 'LIMIT_EXCEEDED', message, { limit: 'entities' })];
    return publicResult({ errors, data: null }, requestId, log);
  }

  #execute(operation: Operation, variables: Variables, visitor: Visitor): MaybePromise<Outcome> {
    const startedAt = performance.now();
    const execution = new Execution(visitor);
    const { runStaffMutation } = this.options;
    const running =
      runStaffMutation && operation.definition.operation === 'mutation' && isStaff(visitor.actor)
        ? runStaffMutation(operation, execution, variables)
        : operation.run(execution, variables);
    return chain(running, (executed) => {
      const result = this.publish(executed, execution);
      this.#observe(operation, visitor, result, performance.now() - startedAt);
      if (result.errors) return { result, policy: NO_STORE };
      execution.restrictCaching(operation.policy);
      return { result, policy: { maxAge: execution.maxAge, staleAllowed: execution.staleAllowed } };
    });
  }

  #observe(operation: Operation, visitor: Visitor, result: PublicResult, durationMs: number): void {
    const { metrics, settings, log } = this.options;
    const { endpoint, requestId } = visitor;
    const field = operation.rootFields[0]?.definition.name ?? '__typename';
    metrics.operations.observe(
      { endpoint, field, outcome: result.errors ? 'error' : 'ok' },
      durationMs / 1000,
    );
    if (durationMs <= settings.SLOW_OPERATION_MS) return;
    // In a rush every operation is slow, and logging each would make it slower.
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#slow.second) this.#slow = { second, count: 0 };
    if (++this.#slow.count > MAX_SLOW_LINES_PER_SECOND) return;
    const name = operation.definition.name?.value;
    const fields = operation.rootFields.slice(0, 10).map(coordinateOf);
    log.warn(
      { operation: name, fields, endpoint, requestId, durationMs: Math.round(durationMs) },
      'Slow operation',
    );
  }
}
