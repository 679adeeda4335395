import type { Actor } from '#platform/identity/actor';
import type { Catalog } from '../../store/catalog.js';
import type { ImportProgress, ImportReport } from '../import-report.js';
import type { CatalogFile, FileLayout } from '../readers/source.js';
import type { ImportQuery } from './import-query.js';

export interface UploadProgress {
  phase: 'scanning' | ImportProgress['phase'];
  /** While a file is scanned or read. */
  file?: string;
  /** Of this phase. Null when its end is not known. */
  fraction: number | null;
}

export interface UploadReport extends ImportReport {
  files: FileLayout[];
}

/** A line of the streamed answer. The last one is a report or an error. */
export type UploadEvent =
  | { progress: UploadProgress }
  | { report: UploadReport }
  | { errors: { message: string; extensions: { code: string; layout?: FileLayout } }[] };

export interface Importer {
  readonly catalog: Catalog;
  /** Resolves once this server's listings reflect what is stored. */
  caughtUp(): Promise<void>;
}

export interface ImportRequest extends ImportQuery {
  signal: AbortSignal;
  onProgress?(progress: UploadProgress): void;
}

/** Most servers never import, and are spared the parsers. */
export const loadImporter = () =>
  Promise.all([import('../readers/read-catalog.js'), import('../pipeline/import-catalog.js')]);

export async function importFiles(
  { catalog, caughtUp }: Importer,
  actor: Actor,
  files: CatalogFile[],
  { map, encoding, decimal, onProgress, ...options }: ImportRequest,
): Promise<UploadReport> {
  const [{ readCatalog }, { importCatalog }] = await loadImporter();
  const shop = await catalog.structure.fresh();
  const layouts: FileLayout[] = [];
  const records = readCatalog(files, {
    map,
    encoding,
    decimal,
    currency: options.currency ?? (shop.currencyIsSet ? shop.currency : undefined),
    // A dry run needs every SKU from the start, and a replacement must know which lines are broken.
    skim: !options.dryRun && !options.replace,
    onLayout: (layout) => layouts.push(layout),
    onProgress(progress) {
      options.signal.throwIfAborted();
      onProgress?.(progress);
    },
  });
  const report = await importCatalog(catalog, actor, records, {
    ...options,
    onProgress({ phase, done, total }) {
      if (phase !== 'reading') onProgress?.({ phase, fraction: total ? done / total : null });
    },
  });
  if (!options.dryRun) await caughtUp();
  return { ...report, files: layouts };
}
