import type { Config } from '#platform/config';
import type { Actor } from '#platform/identity/actor';
import type { Outdated } from '../../store/catalog-write.js';
import type { CatalogFile } from '../readers/source.js';
import type { UploadProgress, UploadReport } from '../upload/import-files.js';
import type { ImportQuery } from '../upload/import-query.js';

export interface ImportTask {
  config: Config;
  actor: Actor;
  files: CatalogFile[];
  query: ImportQuery;
}

/** The only message in the other direction is any message at all, which asks the thread to stop. */
export type ThreadMessage =
  | { progress: UploadProgress }
  | { committed: Outdated }
  | { report: UploadReport }
  | { refusal: { code: string; message: string; extensions: Record<string, unknown> } };
