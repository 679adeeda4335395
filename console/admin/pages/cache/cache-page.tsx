import { type ReactNode, useState } from 'react';
import type { OfficeCacheQuery } from '../../../generated/graphql.js';
import { graphql } from '../../../generated/index.js';
import { useApiQuery } from '../../api.js';
import {
  Card,
  Chart,
  Empty,
  Figures,
  inWords,
  Loaded,
  Page,
  PeriodSelect,
} from '../../ui/index.js';
import { PurgeForm, SourceCard } from './sources.js';

const Statistics = graphql(`
  query OfficeCache($minutes: Int!) {
    cacheStatistics(minutes: $minutes) {
      layers { layer hitRate }
      staleReads
      timeline { at memory redis database upstream failed }
      memory { entries } snapshots { entries }
      sources { name kinds status pausedUntil meanLatencyMs lastError timeline { at calls failures } }
    }
  }
`);

const percent = (share: number) => share.toLocaleString(undefined, { style: 'percent' });

function Layers({ statistics }: { statistics: OfficeCacheQuery['cacheStatistics'] }): ReactNode {
  const caches = statistics.layers.filter(({ layer }) => layer !== 'UPSTREAM');
  return (
    <Card
      title="Hit rates"
      description="Of the reads that reached a layer, the share that it answered."
    >
      <Figures
        values={{
          ...Object.fromEntries(
            caches.map(({ layer, hitRate }) => [inWords(layer), percent(hitRate)]),
          ),
          'Stale reads': statistics.staleReads,
          'Kept in memory': statistics.memory.entries,
          Snapshots: statistics.snapshots.entries,
        }}
      />
      <Chart
        title="Reads each minute"
        points={statistics.timeline}
        series={[
          { name: 'Memory', colour: 'green', value: ({ memory }) => memory },
          { name: 'Redis', colour: 'blue', value: ({ redis }) => redis },
          { name: 'Database', colour: 'violet', value: ({ database }) => database },
          { name: 'Source', colour: 'amber', value: ({ upstream }) => upstream },
          { name: 'Failed', colour: 'red', value: ({ failed }) => failed },
        ]}
      />
    </Card>
  );
}

export function CachePage(): ReactNode {
  const [minutes, setMinutes] = useState(30);
  const query = useApiQuery(
    Statistics,
    { minutes },
    { refetchInterval: 10_000, keepPrevious: true },
  );
  return (
    <Page
      title="Cache"
      description="How supplier searches, feeds and enrichment are being answered."
      actions={<PeriodSelect minutes={minutes} onChange={setMinutes} />}
    >
      <Loaded query={query}>
        {({ cacheStatistics: statistics }) =>
          statistics.sources.length === 0 ? (
            <Card>
              <Empty>No sources are set up, so there is nothing to cache.</Empty>
            </Card>
          ) : (
            <>
              <Layers statistics={statistics} />
              <div className="columns">
                {statistics.sources.map((source) => (
                  <SourceCard key={source.name} source={source} />
                ))}
              </div>
              <PurgeForm />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
