import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { Catalog } from '../store/catalog.js';
import type { ExportFormat } from './export-catalog.js';

const CONTENT_TYPES: Record<ExportFormat, string> = {
  jsonl: 'application/x-ndjson',
  csv: 'text/csv; charset=utf-8',
};

export function exportRoutes(http: FastifyInstance, catalog: Catalog): void {
  for (const format of Object.keys(CONTENT_TYPES) as ExportFormat[]) {
    http.get(`/admin/export.${format}`, async (request, reply) => {
      const actor = await catalog.platform.identity.authenticate(request.headers.authorization);
      const { exportCatalog } = await import('./export-catalog.js');
      const texts = exportCatalog(catalog, actor, format);
      // A refusal comes before the first text, while the status can still say so.
      const first = await texts.next();
      const body = Readable.from(texts, { objectMode: false });
      if (!first.done) body.unshift(first.value);
      return reply
        .type(CONTENT_TYPES[format])
        .header('cache-control', 'no-store')
        .header('content-disposition', `attachment; filename="catalog.${format}"`)
        .send(body);
    });
  }
}
