import { normalizedExecutor } from '@graphql-tools/executor';
import { getStitchedSchemaFromSupergraphSdl } from '@graphql-tools/federation';
import type { ExecutionRequest, Executor as SubgraphExecutor } from '@graphql-tools/utils';
import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLError,
  type GraphQLObjectType,
  type GraphQLSchema,
  getOperationAST,
  getVariableValues,
  type OperationDefinitionNode,
  print,
  subscribe,
} from 'graphql';
import { scalars } from '#schema/scalars';
import { fieldsOnType, fragmentsOf } from '../documents/selections.js';
import { Execution, type Executor, type Variables } from '../execution/execution.js';
import { failedEvent, mapEvents } from '../execution/map-events.js';
import { limitEntities } from '../limits/entities.js';
import { flatFields, selectionSetOf } from './flatten.js';
import { RemoteSubgraph } from './transport.js';

const INTROSPECTION = ['__schema', '__type'];

/** A subgraph by URL, or the schema of one that runs in this process. */
export type Member = RemoteSubgraph | GraphQLSchema;

type Reply = ExecutionResult | AsyncIterable<ExecutionResult>;

/** Executions in which some subgraph has answered with an error. */
const troubled = new WeakSet<Execution>();

async function ask(
  member: Member,
  { document, variables, operationType }: ExecutionRequest,
  execution: Execution,
  maxEntities: number,
): Promise<Reply> {
  if (member instanceof RemoteSubgraph) {
    const sent = { query: print(document), variables };
    if (operationType === 'subscription') return member.subscribe(sent, execution);
    return member.execute(sent, operationType === 'mutation', execution);
  }
  // As over HTTP, each call starts with new loaders.
  const contextValue = new Execution(execution.visitor);
  const args = { schema: member, document, contextValue, variableValues: variables };
  const whole = (result: ExecutionResult): ExecutionResult => {
    const { entityCount } = contextValue;
    contextValue.entityCount = 0;
    if (entityCount <= maxEntities) return result;
    execution.entityCount = entityCount;
    return { data: null };
  };
  const reply = await (operationType === 'subscription' ? subscribe(args) : execute(args));
  execution.restrictCaching(contextValue.cacheLimit);
  if (Symbol.asyncIterator in reply) return mapEvents(reply, whole, failedEvent);
  return whole(reply);
}

function executorOf(
  member: Member,
  maxEntities: number,
): (request: ExecutionRequest) => Promise<Reply> {
  return async (request) => {
    const execution = request.context as Execution;
    const noted = (result: ExecutionResult): ExecutionResult => {
      if (result.errors?.length) troubled.add(execution);
      // A subgraph by URL applies the limit to its own part.
      if (result.errors?.some(({ extensions }) => extensions.limit === 'entities')) {
        execution.entityCount = Number.POSITIVE_INFINITY;
      }
      return result;
    };
    const reply = await ask(member, request, execution, maxEntities);
    return Symbol.asyncIterator in reply ? mapEvents(reply, noted, failedEvent) : noted(reply);
  };
}

function stitch(
  supergraphSdl: string,
  members: ReadonlyMap<string, Member>,
  maxEntities: number,
): GraphQLSchema {
  const entities: string[] = [];
  const stitched = getStitchedSchemaFromSupergraphSdl({
    supergraphSdl,
    batch: true,
    // Remembered entities would be stale in a second mutation or a later event.
    batchDelegateOptions: { cache: false },
    onSubschemaConfig(subschema) {
      // Composition gives each subgraph an address whose host is its name.
      const member = members.get(new URL(subschema.endpoint).hostname);
      if (!member) throw new Error(`The subgraph ${subschema.name} is neither here nor at a URL.`);
      subschema.executor = executorOf(member, maxEntities) as SubgraphExecutor;
      entities.push(...Object.keys(subschema.merge ?? {}));
    },
  });
  Object.assign(stitched.getType('Decimal') ?? {}, { parseLiteral: scalars.Decimal.parseLiteral });

  return limitEntities(stitched, maxEntities, entities);
}

/** Plans and executes with `@graphql-tools/federation`. It gives the executor of each contract. */
export function federate(
  supergraphSdl: string,
  members: ReadonlyMap<string, Member>,
  maxEntities: number,
): (contract: GraphQLSchema) => Executor {
  const stitched = stitch(supergraphSdl, members, maxEntities);

  async function run(
    schema: GraphQLSchema,
    document: DocumentNode,
    contextValue: Execution,
    variableValues: Variables,
  ): Promise<Reply> {
    const declared = getOperationAST(document)?.variableDefinitions ?? [];
    const { errors } = getVariableValues(schema, declared, variableValues, { maxErrors: 50 });
    if (errors) return { errors };
    const result = await normalizedExecutor({
      schema: stitched,
      document,
      contextValue,
      variableValues,
    });
    return result as Reply;
  }

  return (schema) => ({
    schema,
    prepare(document) {
      const { introspection, rest } = splitIntrospection(schema, document);
      return async (execution, variableValues) => {
        const result = settle(
          (await run(schema, rest, execution, variableValues)) as ExecutionResult,
          execution,
        );
        if (!introspection || !result.data) return result;
        const { data } = await execute({ schema, document: introspection, variableValues });
        return { ...result, data: { ...data, ...result.data } };
      };
    },
    async subscribe(document, execution, variables) {
      const result = await run(
        schema,
        splitIntrospection(schema, document).rest,
        execution,
        variables,
      );
      if (!(Symbol.asyncIterator in result)) return result;
      return mapEvents(result, (event) => settle(event, execution), failedEvent);
    },
  });
}

/** The stitched schema holds every contract, so it must never be the one that is introspected. */
function splitIntrospection(
  schema: GraphQLSchema,
  document: DocumentNode,
): { introspection?: DocumentNode; rest: DocumentNode } {
  const operation = getOperationAST(document) as OperationDefinitionNode;
  const scope = { schema, fragments: fragmentsOf(document) };
  const root = schema.getRootType(operation.operation) as GraphQLObjectType;
  const selecting = (
    fields: FieldNode[],
    ...fragments: FragmentDefinitionNode[]
  ): DocumentNode => ({
    ...document,
    definitions: [{ ...operation, selectionSet: selectionSetOf(fields) }, ...fragments],
  });
  const meta = fieldsOnType(root.name, [operation], scope).filter(({ name }) =>
    INTROSPECTION.includes(name.value),
  );
  return {
    rest: selecting(flatFields(root, [operation], scope)),
    ...(meta.length > 0 && { introspection: selecting(meta, ...Object.values(scope.fragments)) }),
  };
}

/**
 * An entity that its subgraph does not know is null, with no error, where null is allowed. The
 * planner reports it as a null in a non-null field, though no subgraph has complained.
 */
function settle({ data, errors = [] }: ExecutionResult, execution: Execution): ExecutionResult {
  if (troubled.has(execution)) return { data, errors };
  const isUnknownEntity = ({ path = [] }: GraphQLError): boolean => {
    const holder = path
      .slice(0, -2)
      .reduce<unknown>((value, key) => (value as Record<string, unknown> | null)?.[key], data);
    const key = path.at(-2);
    return key !== undefined && (holder as Record<string, unknown> | null)?.[key] === null;
  };
  return { data, errors: errors.filter((error) => !isUnknownEntity(error)) };
}
