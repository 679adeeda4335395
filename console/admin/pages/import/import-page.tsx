import { type ReactNode, useState } from 'react';
import { ErrorNotice, inWords, Page } from '../../ui/index.js';
import { DropZone } from './drop-zone.js';
import { ImportReport } from './import-report.js';
import { ColumnMapping, ImportOptions, type Options } from './import-settings.js';
import type { Progress } from './upload.js';
import { useImport } from './use-import.js';
import { inConsoleWords } from './wording.js';
import './import.css';

function parametersOf(
  options: Options,
  mapping: ReadonlyMap<string, string>,
  flag?: string,
): URLSearchParams {
  const parameters = new URLSearchParams(Object.entries(options).filter(([, value]) => value));
  for (const [column, field] of mapping) parameters.append('map', `${field}=${column}`);
  if (flag) parameters.set(flag, 'true');
  return parameters;
}

function Running({ progress, onStop }: { progress: Progress; onStop(): void }): ReactNode {
  return (
    <div className="card row">
      <span role="status">{inWords(progress.phase)}…</span>
      <progress
        className="import-progress"
        aria-label="Progress"
        value={progress.fraction ?? undefined}
      />
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}

export function ImportPage(): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  const [options, setOptions] = useState<Options>({});
  const [mapping, setMapping] = useState(new Map<string, string>());
  const [checked, setChecked] = useState('');
  const { run, start, stop } = useImport();
  const refusal = run.errors?.[0];
  const outdated = checked !== String(parametersOf(options, mapping, 'dryRun'));
  const store = (flag?: 'confirmed') => start(files, parametersOf(options, mapping, flag));

  function check(chosen: File[], columns: Map<string, string>): void {
    const parameters = parametersOf(options, columns, 'dryRun');
    setFiles(chosen);
    setMapping(columns);
    setChecked(String(parameters));
    start(chosen, parameters);
  }

  return (
    <Page
      title="Import"
      description="Every file gets a dry run first. Nothing is stored until you import."
    >
      <DropZone
        files={files}
        disabled={Boolean(run.progress && !run.dryRun)}
        onChoose={(chosen) => check(chosen, new Map())}
      />
      {run.progress && <Running progress={run.progress} onStop={stop} />}
      {refusal && <ErrorNotice error={new Error(inConsoleWords(refusal.message))} />}
      {run.report && <ImportReport report={run.report} />}
      {files.length > 0 && !run.progress && (
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={outdated || Boolean(refusal && run.dryRun)}
            onClick={() => store()}
          >
            Import
          </button>
          <button type="button" onClick={() => check(files, mapping)}>
            Repeat dry run
          </button>
          {!outdated && refusal?.extensions?.code === 'REPLACE_NOT_CONFIRMED' && (
            <button type="button" className="danger" onClick={() => store('confirmed')}>
              Confirm the replacement
            </button>
          )}
          {outdated && <span className="muted">The settings changed. Repeat the dry run.</span>}
        </div>
      )}
      {run.layouts
        .filter(({ columns }) => columns.length > 0)
        .map((layout) => (
          <ColumnMapping
            key={layout.file}
            layout={layout}
            mapping={mapping}
            onMap={(column, field) => setMapping(new Map(mapping).set(column, field))}
          />
        ))}
      <ImportOptions options={options} onChange={setOptions} />
    </Page>
  );
}
