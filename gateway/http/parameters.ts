import type { FastifyRequest } from 'fastify';
import type { PersistedDocuments } from '../documents/persisted.js';
import type { Variables } from '../execution/execution.js';

export interface Parameters {
  readonly text: string;
  readonly operationName: string | undefined;
  readonly variables: Variables;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function decode(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value) ?? value;
  } catch {
    return value;
  }
}

/** A well-formed request for one operation. Anything else is for Apollo Server to judge. */
export function readParameters(
  request: FastifyRequest,
  persisted: PersistedDocuments,
): Parameters | undefined {
  const isGet = request.method === 'GET';
  const sent = isGet ? request.query : request.body;
  if (!isRecord(sent)) return undefined;
  const operationName = sent.operationName ?? undefined;
  const variables = (isGet ? decode(sent.variables) : sent.variables) ?? {};
  const extensions = (isGet ? decode(sent.extensions) : sent.extensions) ?? {};
  if (!isRecord(variables) || !isRecord(extensions)) return undefined;
  if (operationName !== undefined && typeof operationName !== 'string') return undefined;

  const { persistedQuery } = extensions;
  let text = sent.query;
  if (persistedQuery) {
    if (!isRecord(persistedQuery) || persistedQuery.version !== 1) return undefined;
    const stored = persisted.find(String(persistedQuery.sha256Hash));
    text = text === undefined || text === stored ? stored : undefined;
  }
  return typeof text === 'string' ? { text, operationName, variables } : undefined;
}

/** Every document text in a request, however malformed the rest of it is. */
export function documentTexts(request: FastifyRequest): string[] {
  return [request.method === 'GET' ? request.query : request.body]
    .flat()
    .flatMap((sent) => (isRecord(sent) && typeof sent.query === 'string' ? [sent.query] : []));
}
