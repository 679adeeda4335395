import { readFile } from 'node:fs/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Answer, sendAnswer } from './answer.js';
import { HTML_TYPE, preferredMediaType } from './negotiation.js';

const ASSETS = { 'graphiql.js': 'text/javascript', 'graphiql.css': 'text/css' };

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Storegraph API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/graphiql/graphiql.css">
<body style="margin: 0"><div id="root" style="height: 100vh"></div></body>
<script type="module" src="/graphiql/graphiql.js"></script>
</html>
`;

const CONTENT_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'";

export function wantsGraphiQL({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && preferredMediaType(headers.accept) === HTML_TYPE;
}

export function sendGraphiQL(reply: FastifyReply): void {
  reply
    .headers({ 'content-security-policy': CONTENT_POLICY, 'cache-control': 'no-store' })
    .type('text/html; charset=utf-8')
    .send(PAGE);
}

export function serveGraphiQLAssets(http: FastifyInstance): void {
  for (const [file, type] of Object.entries(ASSETS)) {
    let answer: Answer | undefined;
    http.get(`/graphiql/${file}`, async (request, reply) => {
      answer ??= {
        status: 200,
        headers: { 'content-type': `${type}; charset=utf-8` },
        body: await readFile(new URL(`../../graphiql/${file}`, import.meta.url), 'utf8'),
        policy: { maxAge: 3_600, staleAllowed: true },
      };
      sendAnswer(request, reply, { answer, source: 'miss', ageSeconds: 0 });
      return reply;
    });
  }
}
