import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { type ExecutionArgs, type ExecutionResult, GraphQLError } from 'graphql';
import {
  type Context,
  makeServer,
  type Server as ProtocolServer,
  type SubscribePayload,
} from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { Admitted } from '../access.js';
import { asExecutionResult, overLimit, Refusal } from '../errors.js';
import type { Mount } from './mount.js';
import type { Server } from './server.js';

export interface Peer {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
  visitor?: Admitted;
}

type Connection = Context<Record<string, unknown> | undefined, Peer>;
type Start = () => Promise<ExecutionResult | AsyncGenerator<ExecutionResult>>;

/** Browsers cannot set headers on a WebSocket, so clients send them when they connect. */
function headersOf({ connectionParams = {}, extra }: Connection): IncomingHttpHeaders {
  const sent = Object.entries({ ...connectionParams, ...(connectionParams.headers as object) })
    .filter(([, value]) => typeof value === 'string')
    .map(([name, value]) => [name.toLowerCase(), value]);
  return { ...extra.request.headers, ...Object.fromEntries(sent) };
}

/** The graphql-ws protocol, with each client's sockets and subscriptions counted across mounts. */
export class SocketProtocol {
  readonly #server: Server;
  readonly #limit: number;
  readonly #byClient = new Map<string, Set<Connection>>();

  constructor(server: Server) {
    this.#server = server;
    this.#limit = server.settings.MAX_SUBSCRIPTIONS_PER_CLIENT;
    server.metrics.gauge('storegraph_subscriptions', 'Open subscriptions.', () =>
      [...this.#byClient.keys()].reduce((sum, client) => sum + this.#subscriptionsOf(client), 0),
    );
  }

  at(mount: Mount): ProtocolServer<Peer> {
    const start = ({ contextValue }: ExecutionArgs): ReturnType<Start> => (contextValue as Start)();
    return makeServer<Connection['connectionParams'], Peer>({
      onConnect: (connection) => this.#connect(mount, connection),
      onSubscribe: (connection, _, payload) => this.#prepare(mount, connection, payload),
      execute: start,
      subscribe: start,
    });
  }

  #subscriptionsOf(client: string): number {
    const connections = [...(this.#byClient.get(client) ?? [])];
    return connections.reduce(
      (sum, { subscriptions }) => sum + Object.keys(subscriptions).length,
      0,
    );
  }

  async #connect(mount: Mount, connection: Connection): Promise<boolean> {
    const { socket, request } = connection.extra;
    const headers = headersOf(connection);
    const visitor = await this.#server.access.admit({
      endpoint: mount.audience(headers),
      address: this.#server.addressOf(request),
      requestId: randomUUID(),
      authorization: headers.authorization,
    });
    const siblings = this.#byClient.get(visitor.client) ?? new Set();
    if (siblings.size >= this.#limit) {
      throw overLimit('sockets', `A client has at most ${this.#limit} sockets.`, 429);
    }
    if (socket.readyState !== socket.OPEN) return false;
    connection.extra.visitor = visitor;
    this.#byClient.set(visitor.client, siblings.add(connection));
    socket.once('close', () => {
      siblings.delete(connection);
      if (siblings.size === 0) this.#byClient.delete(visitor.client);
    });
    return true;
  }

  async #prepare(
    { endpoint }: Mount,
    connection: Connection,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { access, shedder, metrics } = this.#server;
    const requestId = randomUUID();
    try {
      shedder.check();
      const visitor = await access.admit({ ...(connection.extra.visitor as Admitted), requestId });
      if (this.#subscriptionsOf(visitor.client) > this.#limit) {
        throw overLimit('subscriptions', `A client has at most ${this.#limit} subscriptions.`, 429);
      }
      const variables = payload.variables ?? {};
      const operation = endpoint.read(payload.query, payload.operationName ?? undefined, variables);
      endpoint.check(operation, variables, visitor);
      const start: Start = async () =>
        operation.definition.operation === 'subscription'
          ? endpoint.subscribe(operation, variables, visitor)
          : asExecutionResult((await endpoint.run(operation, variables, visitor)).result);
      const { schema } = endpoint.options.executor;
      return { schema, document: operation.document, contextValue: start };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      metrics.refusals.inc({ code: error.code });
      return [new GraphQLError(error.message, { extensions: { ...error.extensions, requestId } })];
    }
  }
}
