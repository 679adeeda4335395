import { type ExecutionResult, GraphQLError, parse, validate } from 'graphql';
import type { Logger } from 'pino';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import { isTracing, traced } from '#platform/tracing';
import { isStaff } from './access.js';
import { type CacheHints, type CachePolicy, NO_STORE, restrict } from './caching/cache-policy.js';
import { type Operation, Operations } from './documents/operations.js';
import type { PersistedDocuments } from './documents/persisted.js';
import {
  asExecutionResult,
  overLimit,
  type PublicResult,
  publicResult,
  Refusal,
} from './errors.js';
import { Execution, type Executor, type Variables, type Visitor } from './execution/execution.js';
import { failedEvent, mapEvents } from './execution/map-events.js';
import { checkShape } from './limits/shape.js';
import type { Metrics } from './observability/metrics.js';
import { slowOperationLog } from './observability/operation-log.js';
import type { RunAudited } from './operations/auditing.js';
import type { Limits, Settings } from './settings.js';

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
  authorize(operation: Operation, visitor: Visitor): void;
  readonly runStaffMutation?: RunAudited | undefined;
  /** A subgraph served alone tells the gateway when it has shortened an answer's life. */
  readonly reportsCacheLimit?: boolean;
}

const ADVICE = 'Ask for smaller pages or fewer nested lists.';

/** One contract, and everything that happens to its operations whatever transport brought them. */
export class GraphQLEndpoint {
  readonly options: EndpointOptions;
  readonly operations: Operations;
  readonly #logIfSlow: ReturnType<typeof slowOperationLog>;

  constructor(options: EndpointOptions) {
    this.options = options;
    this.operations = new Operations(options.executor, options.hints);
    this.#logIfSlow = slowOperationLog(options.log, options.settings.SLOW_OPERATION_MS);
  }

  /** The checks on a document's text that come before validation. */
  screen(text: string): void {
    this.options.persisted.checkAllowed(text);
    checkShape(text, this.options.limits);
  }

  /** For a document that does not come through Apollo Server, as over a WebSocket. */
  read(text: string, name: string | undefined, variables: Variables): Operation {
    const known = this.operations.find(text, name, variables);
    if (known) return known;
    this.screen(text);
    const document = parseOrRefuse(text);
    const [problem] = validate(this.options.executor.schema, document);
    if (problem) throw new Refusal(400, 'GRAPHQL_VALIDATION_FAILED', problem.message);
    const operation = this.operations.add(text, document, name, variables);
    if (operation) return operation;
    throw new Refusal(400, 'OPERATION_RESOLUTION_FAILURE', 'Name one operation of the document.');
  }

  /** The checks on a validated operation that come before execution. */
  check(operation: Operation, variables: Variables, visitor: Visitor): void {
    const { maxCost } = this.options.limits;
    const cost = operation.cost(variables);
    if (cost > maxCost)
      throw overLimit('cost', `The operation costs ${cost} and the limit is ${maxCost}. ${ADVICE}`);
    this.options.authorize(operation, visitor);
    for (const name of operation.neverNull) {
      if (variables[name] !== null) continue;
      throw new Refusal(
        400,
        'BAD_USER_INPUT',
        `Variable "$${name}" may be left out, but not null.`,
      );
    }
  }

  run(operation: Operation, variables: Variables, visitor: Visitor): MaybePromise<Outcome> {
    const { operation: kind, name } = operation.definition;
    if (kind === 'subscription') {
      throw new Refusal(400, 'BAD_REQUEST', 'Subscribe over a WebSocket here, with graphql-ws.');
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

  async subscribe(
    { document }: Operation,
    variables: Variables,
    visitor: Visitor,
  ): ReturnType<Executor['subscribe']> {
    const execution = new Execution(visitor);
    const publish = (result: ExecutionResult): ExecutionResult =>
      asExecutionResult(this.#publish(result, execution));
    const events = await this.options.executor.subscribe(document, execution, variables);
    if (!(Symbol.asyncIterator in events)) return publish(events);
    return mapEvents(events, publish, (failure) => publish(failedEvent(failure)));
  }

  #publish(result: ExecutionResult, execution: Execution): PublicResult {
    const { settings, log } = this.options;
    const { requestId } = execution.visitor;
    const complete = execution.entityCount <= settings.MAX_ENTITIES;
    execution.entityCount = 0;
    if (complete) return publicResult(result, requestId, log);
    const errors = [
      overLimit(
        'entities',
        `The answer holds more than ${settings.MAX_ENTITIES} entities. ${ADVICE}`,
      ),
    ];
    return publicResult({ errors, data: null }, requestId, log);
  }

  #execute(operation: Operation, variables: Variables, visitor: Visitor): MaybePromise<Outcome> {
    const startedAt = performance.now();
    const execution = new Execution(visitor);
    const { runStaffMutation, metrics, reportsCacheLimit } = this.options;
    const running =
      runStaffMutation && operation.definition.operation === 'mutation' && isStaff(visitor.actor)
        ? runStaffMutation(operation, execution, variables)
        : operation.run(execution, variables);
    return chain(running, (executed) => {
      const result = this.#publish(executed, execution);
      const durationMs = performance.now() - startedAt;
      const field = operation.rootFields[0]?.definition.name ?? '__typename';
      const outcome = result.errors ? 'error' : 'ok';
      metrics.operations.observe({ endpoint: visitor.endpoint, field, outcome }, durationMs / 1000);
      this.#logIfSlow(operation, visitor, durationMs);
      if (reportsCacheLimit && execution.cacheLimit)
        result.extensions = { cacheLimit: execution.cacheLimit };
      return {
        result,
        policy: result.errors ? NO_STORE : restrict(operation.policy, execution.cacheLimit),
      };
    });
  }
}

function parseOrRefuse(text: string): ReturnType<typeof parse> {
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof GraphQLError
      ? new Refusal(400, 'GRAPHQL_PARSE_FAILED', error.message)
      : error;
  }
}
