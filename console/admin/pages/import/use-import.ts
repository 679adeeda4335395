import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { type FileLayout, type Outcome, type Progress, upload } from './upload.js';

export interface ImportRun extends Outcome {
  /** Set while it runs. */
  progress?: Progress;
  dryRun?: boolean;
  /** Kept through a failure, so that the mapping at fault can be put right. */
  layouts: FileLayout[];
}

interface Importer {
  run: ImportRun;
  start(files: File[], parameters: URLSearchParams): Promise<void>;
  stop(): void;
}

const STOPPED = 'Stopped. What was stored stays, and running the import again completes it.';

export function useImport(): Importer {
  const [run, setRun] = useState<ImportRun>({ layouts: [] });
  const latest = useRef<{ files: File[]; controller: AbortController }>(undefined);
  const queries = useQueryClient();
  const storing = Boolean(run.progress && !run.dryRun);

  // Closing the tab hangs up, which stops the import.
  useEffect(() => {
    if (!storing) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [storing]);

  async function start(files: File[], parameters: URLSearchParams): Promise<void> {
    const layouts = latest.current?.files === files ? run.layouts : [];
    const dryRun = parameters.has('dryRun');
    const controller = new AbortController();
    latest.current?.controller.abort();
    latest.current = { files, controller };
    const show = (state: Partial<ImportRun>) => {
      if (latest.current?.controller === controller) setRun({ layouts, dryRun, ...state });
    };
    show({ progress: { phase: 'uploading', fraction: null } });
    try {
      const outcome = await upload(files, parameters, controller.signal, (progress) =>
        show({ progress }),
      );
      const refused = outcome.errors?.[0]?.extensions?.layout;
      show({ ...outcome, layouts: outcome.report?.files ?? (refused ? [refused] : layouts) });
    } catch (error) {
      if (!controller.signal.aborted) show({ errors: [error as Error] });
      else show(dryRun ? {} : { errors: [{ message: STOPPED }] });
    }
    if (!dryRun) await queries.invalidateQueries();
  }

  return { run, start, stop: () => latest.current?.controller.abort() };
}
