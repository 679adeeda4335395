import type { Actor } from '#platform/identity/actor';
import type { Outdated } from '../../store/catalog-write.js';
import type { CatalogFile } from '../readers/source.js';
import type { UploadProgress, UploadReport } from '../upload/import-files.js';
import type { ImportQuery } from '../upload/import-query.js';

/** The first message to the thread. A second one asks it to stop. */
export interface ImportTask {
  actor: Actor;
  files: CatalogFile[];
  query: ImportQuery;
}

export type ThreadMessage =
  | { progress: UploadProgress }
  | { committed: Outdated }
  | { report: UploadReport }
  | { refusal: { code: string; message: string; extensions: Record<string, unknown> } };
