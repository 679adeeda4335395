import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { startShop } from '../support/shop.js';

const TRACE = '0af7651916cd43dd8448eb211c80319c';

test('one trace leads from the gateway through a subgraph to its services', async () => {
  // The collector is simulated: it takes OTLP over HTTP and keeps the spans.
  const spans = [];
  const collector = createServer(async (request, response) => {
    const { resourceSpans } = await json(request);
    spans.push(
      ...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)),
    );
    response.end('{}');
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  onTestFinished(() => void collector.close());
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_BSP_SCHEDULE_DELAY: '100',
  };
  const shop = await startShop({
    mode: available.cluster ? 'cluster' : 'embedded',
    servers: 1,
    workers: 0,
    env,
  });
  onTestFinished(() => shop.stop());

  const save =
    'mutation Save { productSave(input: { id: "p", name: "Lamp", variants: [{ id: "v", price: 5 }] }) { product { name } } }';
  await shop.admin.data(save, {}, { headers: { traceparent: `00-${TRACE}-b7ad6b7169203331-01` } });
  await eventually(() => {
    const traced = spans.filter(({ traceId }) => traceId === TRACE);
    const named = (name) => traced.find((span) => span.name === name);
    expect(named('catalog-facet productSave').parentSpanId).toBe(named('mutation Save').spanId);
    const kinds = traced.map(({ name }) => name.split(' ')[0]);
    const services = available.cluster ? ['sql', 'redis', 'process'] : ['sql', 'process'];
    expect(kinds).toEqual(expect.arrayContaining(services));
  }, 15_000);
});
