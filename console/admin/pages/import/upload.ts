import { adminToken } from '../../api.js';

export interface FileLayout {
  file: string;
  format: string;
  columns: { name: string; field: string }[];
  fields: string[];
}

export interface RowProblem {
  file?: string;
  line: number;
  reason: string;
}

export interface Report {
  dryRun: boolean;
  added: number;
  changed: number;
  unchanged: number;
  removed: number;
  unpublished: number;
  rejectedCount: number;
  rejected: RowProblem[];
  warningCount: number;
  warnings: RowProblem[];
  notes: string[];
  proposedFilters: string[];
  files: FileLayout[];
}

export interface Progress {
  phase: string;
  fraction: number | null;
}

interface Refusal {
  message: string;
  extensions?: { code: string; layout?: FileLayout };
}

export interface Outcome {
  report?: Report;
  errors?: Refusal[];
}

async function* lines(body: NonNullable<Response['body']>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (rest + chunk.value).split('\n');
    rest = parts.pop() ?? '';
    yield* parts;
  }
  if (rest) yield rest;
}

export async function upload(
  files: File[],
  parameters: URLSearchParams,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const body = new FormData();
  for (const file of files) body.append('file', file);
  const headers = { authorization: `Bearer ${adminToken()}`, accept: 'application/x-ndjson' };
  const response = await fetch(`/admin/import?${parameters}`, {
    method: 'POST',
    headers,
    body,
    signal,
  });
  if (!response.body || !response.headers.get('content-type')?.includes('json')) {
    throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  }
  let outcome: Outcome = {};
  for await (const line of lines(response.body)) {
    const event: Outcome & { progress?: Progress } = JSON.parse(line);
    if (event.progress) onProgress(event.progress);
    else outcome = event;
  }
  if (outcome.report || outcome.errors) return outcome;
  throw new Error('The connection ended early. Running the import again completes it.');
}
