import type { ReactNode } from 'react';
import type { OfficeCacheQuery, SourceStatus } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { formatDateTime, formatNumber } from '../../../shared/format.js';
import { useAction } from '../../api.js';
import {
  ActionForm,
  Card,
  Chart,
  ConfirmButton,
  ErrorNotice,
  Field,
  Input,
  Status,
  type Tone,
} from '../../ui/index.js';

type Source = OfficeCacheQuery['cacheStatistics']['sources'][number];

const Purge = graphql(`
  mutation OfficeCachePurge($input: CachePurgeInput!) { cachePurge(input: $input) { purgedCount userErrors { message } } }
`);

const tones: Record<SourceStatus, Tone> = {
  IDLE: 'neutral',
  HEALTHY: 'good',
  DEGRADED: 'warn',
  PAUSED: 'bad',
};

const purged = (count = 0) => `Purged. Snapshots deleted: ${formatNumber(count)}.`;

export function SourceCard({ source }: { source: Source }): ReactNode {
  const purge = useAction(Purge);
  const { name, meanLatencyMs, pausedUntil } = source;
  const facts = [
    source.kinds.join(', '),
    typeof meanLatencyMs === 'number' && `${Math.round(meanLatencyMs)} ms a call`,
    pausedUntil && `paused until ${formatDateTime(pausedUntil)}`,
  ];
  return (
    <Card
      title={name}
      description={
        <>
          <Status value={source.status} tones={tones} /> {facts.filter(Boolean).join(' · ')}
        </>
      }
      actions={
        <ConfirmButton
          question={`Forget everything stored from ${name}?`}
          onConfirm={() => purge.mutate({ input: { source: name } })}
        >
          Purge
        </ConfirmButton>
      }
    >
      <Chart
        title="Calls"
        points={source.timeline}
        series={[
          { name: 'Worked', colour: 'green', value: ({ calls, failures }) => calls - failures },
          { name: 'Failed', colour: 'red', value: ({ failures }) => failures },
        ]}
      />
      {source.lastError && <p className="notice warn">Latest failure: {source.lastError}</p>}
      <ErrorNotice error={purge.error} />
      {purge.data && (
        <p className="notice good" role="status">
          {purged(purge.data.cachePurge.purgedCount)}
        </p>
      )}
    </Card>
  );
}

export function PurgeForm(): ReactNode {
  const purge = useAction(Purge);
  return (
    <Card
      title="Purge by tag or key"
      description="Forgets stored answers in every layer, on every server."
    >
      <ActionForm
        action={purge}
        submit="Purge entries"
        done={purged(purge.data?.cachePurge.purgedCount)}
        variables={(form) => ({ input: { [form.text('kind') ?? 'tag']: form.text('value') } })}
      >
        <div className="grid">
          <Field label="Purge by">
            <select name="kind">
              <option value="tag">Tag</option>
              <option value="key">Key</option>
            </select>
          </Field>
          <Input
            label="Tag or key"
            name="value"
            required
            hint="Tags include search, feed, enrichment, search:TEXT and feed:NAME."
          />
        </div>
      </ActionForm>
    </Card>
  );
}
