import { UsageError } from '#platform/errors';
import { parseReply, send, type UpstreamRequest } from '../upstream/http.js';
import type { Declaration } from './declaration.js';
import { type Call, Source } from './source.js';

const SHOWN_REPLY_CHARACTERS = 2000;

export interface TrialOptions {
  feed?: boolean;
  enrich?: boolean;
  full?: boolean;
}

function describeRequest({ method, url, headers, body }: UpstreamRequest, source: Declaration) {
  const own = Object.keys(source.headers).map((name) => name.toLowerCase());
  const lines = [...headers].map(
    ([name, value]) => `${name}: ${own.includes(name) ? '(hidden)' : value}`,
  );
  return ['Request', `${method} ${url}`, ...lines, ...(body ? [body] : []), ''].join('\n');
}

function ask(source: Source, declaration: Declaration, text: string, options: TrialOptions) {
  const { name, search, feeds, enrich } = declaration;
  if (options.feed) {
    const feed = new Map(Object.entries(feeds)).get(text);
    if (feed) return source.list(feed, '');
    const known = Object.keys(feeds).join(', ') || 'none';
    throw new UsageError(`"${name}" has no feed called "${text}". It has: ${known}.`);
  }
  if (search && !options.enrich) return source.list(search, text);
  if (!enrich) {
    throw new UsageError(`"${name}" declares no ${options.enrich ? 'enricher' : 'search'}.`);
  }
  return source.find(enrich, [{ [enrich.by]: text }]).then((found) => found.filter(Boolean));
}

/** Asks one source with no cache, and shows each request, each reply and the mapped items. */
export async function trySource(
  declaration: Declaration,
  text: string,
  options: TrialOptions,
  print: (text: string) => void,
): Promise<void> {
  // A reply must not be able to send escape sequences to the terminal.
  const show = (shown: string) => print(shown.replace(/[^\P{Cc}\n]/gu, ' '));
  const call: Call = async (request, interpret) => {
    show(describeRequest(request, declaration));
    const started = performance.now();
    const reply = await send(request, declaration.limits);
    const elapsedMs = Math.round(performance.now() - started);
    const cut = !options.full && reply.text.length > SHOWN_REPLY_CHARACTERS;
    show(`Reply\n${reply.status}, ${reply.headers.get('content-type')}, in ${elapsedMs} ms`);
    show(cut ? `${reply.text.slice(0, SHOWN_REPLY_CHARACTERS)}… (--full shows all)` : reply.text);
    show('');
    return interpret(parseReply(reply));
  };
  const problems = new Set<string>();
  const source = new Source(declaration, call, (problem) => problems.add(problem));
  try {
    const items = await ask(source, declaration, text, options);
    show(`Items: ${items.length}\n${JSON.stringify(items, null, 2)}`);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`"${declaration.name}" failed: ${(error as Error).message}.`);
  } finally {
    for (const problem of problems) show(`Warning: ${problem}`);
  }
}
