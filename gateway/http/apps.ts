import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { readBuilt, serveAsset } from './assets.js';

interface App {
  folder: string;
  assetsPath: string;
  /** Each gets the app's one page, whose script routes it. */
  pages: string[];
}

// The bundles' names never change, so an upgrade must reach browsers soon.
const ASSET_SECONDS = 60;

/** The nonce is for the style element that the rule editor makes. Pictures may be on any host. */
const contentPolicy = (nonce: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; connect-src 'self'; ` +
  "img-src 'self' data: https: http:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

function serveApp(http: FastifyInstance, { folder, assetsPath, pages }: App): void {
  for (const file of ['main.js', 'main.css']) {
    serveAsset(http, `${assetsPath}/${file}`, `${folder}/${file}`, ASSET_SECONDS);
  }
  let page: string | undefined;
  for (const path of pages) {
    http.get(path, async (_, reply) => {
      page ??= await readBuilt(`${folder}/index.html`);
      const nonce = randomUUID();
      reply.type('text/html; charset=utf-8').headers({
        'content-security-policy': contentPolicy(nonce),
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
      return page.replace('CSP_NONCE', nonce);
    });
  }
}

export function serveConsole(http: FastifyInstance): void {
  serveApp(http, {
    folder: 'console/admin',
    assetsPath: '/console',
    pages: ['/console', '/console/*'],
  });
}

export function serveStorefront(http: FastifyInstance): void {
  serveApp(http, {
    folder: 'console/storefront',
    assetsPath: '/storefront',
    pages: [
      ...['/', '/shop', '/shop/*', '/products/*', '/favourites', '/suppliers'],
      ...['/cart', '/checkout', '/orders', '/orders/*'],
    ],
  });
}
