export interface ImportOptions {
  /** The currency of prices that name none. It becomes the shop's, if the shop has none yet. */
  currency?: string | undefined;
  /** Scopes ids, matching and replacement to one supplier. */
  seller?: string | undefined;
  dryRun?: boolean | undefined;
  /** Removes the products that the file lacks. */
  replace?: boolean | undefined;
  /** Lets `replace` remove more than half of the products in its scope. */
  confirmed?: boolean | undefined;
  onProgress?: ((progress: ImportProgress) => void) | undefined;
  /** Stops between two batches. Running the import again completes it. */
  signal?: AbortSignal | undefined;
}

export interface ImportProgress {
  phase: 'reading' | 'checking' | 'writing' | 'removing' | 'indexing';
  done: number;
  /** Null while it is not known. */
  total: number | null;
}

export interface RowProblem {
  file?: string | undefined;
  line: number;
  reason: string;
}

/** Counts are of products unless named otherwise. In a dry run they say what would happen. */
export interface ImportReport {
  dryRun: boolean;
  added: number;
  changed: number;
  unchanged: number;
  removed: number;
  /** Of the products added, changed and unchanged: stored, but not listed. */
  unpublished: number;
  sectionsAdded: number;
  rejectedCount: number;
  /** The first 1,000. */
  rejected: RowProblem[];
  warningCount: number;
  /** Rows that were imported with something left out or adjusted. The first 1,000. */
  warnings: RowProblem[];
  notes: string[];
  currency: string;
  /** Their names. */
  proposedFilters: string[];
}
