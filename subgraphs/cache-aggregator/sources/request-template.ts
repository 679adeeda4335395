import type { UpstreamRequest } from '../upstream/http.js';

export interface RequestTemplate {
  method: 'GET' | 'POST';
  path: string;
  query: Record<string, string | number | boolean>;
  body?: unknown;
}

export type Variables = Record<string, string | number>;

const PLACEHOLDER = /\{([A-Za-z]+)\}/g;
const USER_AGENT = 'Storegraph (open-source shop backend)';

export function placeholders(template: unknown): string[] {
  return [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

function fill(template: string, variables: Variables, encode: (text: string) => string): string {
  return template.replace(PLACEHOLDER, (_, name) => encode(String(variables[name] ?? '')));
}

/** A string that is one placeholder takes the variable's type, so `"{page}"` becomes a number. */
function fillBody(body: unknown, variables: Variables): string {
  return JSON.stringify(body, (_, value) => {
    if (typeof value !== 'string') return value;
    const [name = ''] = placeholders(value);
    return value === `{${name}}` ? variables[name] : fill(value, variables, String);
  });
}

export function buildRequest(
  source: { url: string; headers: Record<string, string> },
  template: RequestTemplate,
  variables: Variables,
): UpstreamRequest {
  const url = new URL(source.url);
  url.pathname =
    url.pathname.replace(/\/$/, '') + fill(template.path, variables, encodeURIComponent);
  for (const [name, value] of Object.entries(template.query)) {
    url.searchParams.set(name, fill(String(value), variables, String));
  }
  const body = template.body === undefined ? undefined : fillBody(template.body, variables);
  const headers = new Headers({ accept: 'application/json', 'user-agent': USER_AGENT });
  if (body) headers.set('content-type', 'application/json');
  for (const [name, value] of Object.entries(source.headers)) headers.set(name, value);
  return { method: template.method, url, headers, body };
}
