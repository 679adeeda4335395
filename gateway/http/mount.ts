import type { IncomingHttpHeaders } from 'node:http';
import type { Endpoint } from '#platform/subgraph';
import type { AnswerCache } from '../caching/answer-cache.js';
import type { GraphQLEndpoint } from '../endpoint.js';
import type { Limits } from '../settings.js';
import type { AnswerWithApollo } from './apollo.js';

/** An endpoint at an address. What serves it is replaced when a subgraph joins the graph. */
export interface Mount {
  readonly path: string;
  readonly limits: Limits;
  readonly answers?: AnswerCache | undefined;
  /** Undefined leaves it to the caller's role. */
  audience(headers: IncomingHttpHeaders): Endpoint | undefined;
  endpoint: GraphQLEndpoint;
  answerWithApollo: AnswerWithApollo;
}
