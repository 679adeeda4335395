import { UpstreamFailure } from './failure.js';

const MAX_REDIRECTS = 3;
const MAX_RETRY_AFTER_MS = 86_400_000;
const UNSTATED_RETRY_AFTER_MS = 5000;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const REJECTIONS = new Set([400, 404, 414, 422]);

export interface UpstreamRequest {
  method: string;
  url: URL;
  headers: Headers;
  body: string | undefined;
}

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
}

/** The timeout covers redirects and the whole body, so a reply that drips is cut off too. */
export async function send(
  request: UpstreamRequest,
  limits: { timeoutMs: number; maxReplyBytes: number },
  abort = new AbortController(),
): Promise<Reply> {
  const timer = setTimeout(
    () => abort.abort(new UpstreamFailure(`no whole reply within ${limits.timeoutMs} ms`)),
    limits.timeoutMs,
  );
  try {
    const response = await followRedirects(request, abort.signal);
    const { status, headers } = response;
    return { status, headers, text: await readText(response, limits.maxReplyBytes) };
  } catch (error) {
    if (abort.signal.aborted) throw abort.signal.reason;
    if (error instanceof UpstreamFailure) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new UpstreamFailure(
      `the connection failed (${cause?.code ?? cause?.message ?? message})`,
    );
  } finally {
    clearTimeout(timer);
  }
}

async function followRedirects(request: UpstreamRequest, signal: AbortSignal): Promise<Response> {
  let { url, ...init } = request;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const response = await fetch(url, { ...init, signal, redirect: 'manual' });
    const location = response.headers.get('location');
    if (!REDIRECTS.has(response.status) || location === null) return response;
    await response.body?.cancel();
    const next = new URL(location, url);
    if (next.origin !== url.origin && next.origin !== `https://${url.host}`) {
      throw new UpstreamFailure(`it redirects to another host, ${next.origin}`, 'blocked');
    }
    if (response.status === 303) init = { ...init, method: 'GET', body: undefined };
    url = next;
  }
  throw new UpstreamFailure(`it redirects more than ${MAX_REDIRECTS} times`);
}

/** Counts bytes after decompression. */
async function readText(response: Response, maxBytes: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new UpstreamFailure(`the reply is over ${maxBytes} bytes`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function retryAfterMs({ status, headers }: Reply): number | undefined {
  const header = headers.get('retry-after') ?? '';
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  if (Number.isNaN(ms)) return status === 429 ? UNSTATED_RETRY_AFTER_MS : undefined;
  return Math.min(ms, MAX_RETRY_AFTER_MS);
}

/** Ignores the content type, which some sources get wrong. */
export function parseReply(reply: Reply): unknown {
  const { status } = reply;
  if (status >= 300) {
    const kind = status === 403 ? 'blocked' : REJECTIONS.has(status) ? 'rejected' : 'broken';
    throw new UpstreamFailure(`it answered with status ${status}`, kind, retryAfterMs(reply));
  }
  try {
    return JSON.parse(reply.text);
  } catch {
    throw new UpstreamFailure('the reply is not JSON');
  }
}
