import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  type ExecutionResult,
  getArgumentValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  isObjectType,
  parse,
  visit,
} from 'graphql';
import type { Logger } from 'pino';
import { ANONYMOUS } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import { isStaff } from '../access.js';
import type { Operation } from '../documents/operations.js';
import { responseKey } from '../documents/selections.js';
import type { Execution, Executor, Run, Variables } from '../execution/execution.js';
import type { AuditLog } from './audit-log.js';
import type { AuditOutcome } from './generated/resolvers.js';

export type RunAudited = (
  operation: Operation,
  execution: Execution,
  variables: Variables,
) => Promise<ExecutionResult>;

// A client need not select `userErrors`, so the gateway selects them for itself under this name.
const REFUSALS = '_auditedRefusals';
const REFUSALS_SELECTION =
  getOperationAST(parse(`{ ${REFUSALS}: userErrors { code } }`, { noLocation: true }))?.selectionSet
    .selections ?? [];

function selectingRefusals({ document, rootFields }: Operation, executor: Executor): Run {
  const payloads = new Set(
    rootFields.flatMap(({ definition, node }) => {
      const type = getNamedType(definition.type);
      return isObjectType(type) && 'userErrors' in type.getFields() ? [node.selectionSet] : [];
    }),
  );
  return executor.prepare(
    visit(document, {
      SelectionSet: (node) =>
        payloads.has(node)
          ? { ...node, selections: [...node.selections, ...REFUSALS_SELECTION] }
          : undefined,
    }),
  );
}

/** Also takes the gateway's own selection out of the answer. */
function takeOutcome({ data, errors = [] }: ExecutionResult, key: string): AuditOutcome {
  const payload = data?.[key] as Record<string, unknown[] | undefined> | null | undefined;
  const refusals = payload?.[REFUSALS];
  if (refusals) delete payload[REFUSALS];
  if (refusals?.length) return 'REFUSED';
  if (errors.some(({ path }) => path?.length === 1 && path[0] === key)) return 'FAILED';
  // Another field's error can blank the whole answer, and with it how this one ended.
  return data ? 'SUCCEEDED' : 'STARTED';
}

/** An action that was carried out must be answered even when its outcome cannot be recorded. */
function logFailure(log: Logger): (error: unknown) => void {
  return (err) => log.error({ err }, 'an outcome could not be written to the audit log');
}

export function auditedMutations(audit: AuditLog, executor: Executor, log: Logger): RunAudited {
  const runs = new WeakMap<Operation, Run>();
  return async (operation, execution, variables) => {
    const declared = operation.definition.variableDefinitions ?? [];
    const { coerced } = getVariableValues(executor.schema, declared, variables, { maxErrors: 1 });
    const fields = new Map(operation.rootFields.map((field) => [responseKey(field.node), field]));
    if (!coerced || fields.size === 0) return operation.run(execution, variables);
    const finish = await audit.begin(
      execution.visitor,
      [...fields.values()].map(({ definition, node }) => ({
        name: definition.name,
        arguments: getArgumentValues(definition, node, coerced),
      })),
    );
    const run = runs.get(operation) ?? selectingRefusals(operation, executor);
    runs.set(operation, run);
    const result = await run(execution, variables);
    await finish([...fields.keys()].map((key) => takeOutcome(result, key))).catch(logFailure(log));
    return result;
  };
}

/** Audits what staff send to the plain HTTP routes of a scope, such as uploads. */
export function auditRoutes(
  scope: FastifyInstance,
  audit: AuditLog,
  { identity, log }: Platform,
): void {
  const running = new WeakMap<FastifyRequest, Awaited<ReturnType<AuditLog['begin']>>>();
  scope.addHook('onRequest', async (request) => {
    if (request.method === 'GET' || request.method === 'HEAD') return;
    // A bad token is for the route to refuse.
    const actor = await (async () => identity.authenticate(request.headers.authorization))().catch(
      () => ANONYMOUS,
    );
    if (!isStaff(actor)) return;
    const action = {
      name: `${request.method} ${request.routeOptions.url}`,
      arguments: request.query,
    };
    running.set(
      request,
      await audit.begin({ actor, address: request.ip, requestId: request.id }, [action]),
    );
  });
  scope.addHook('onResponse', async (request, reply) => {
    await running
      .get(request)?.([reply.statusCode < 400 ? 'SUCCEEDED' : 'FAILED'])
      .catch(logFailure(log));
  });
}
