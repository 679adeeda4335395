import type { Environment } from '#platform/config';
import { enableTracing } from '#platform/tracing';

/**
 * Exports traces when an OTLP endpoint is set, and otherwise loads nothing. Resolves with the
 * function that sends what is left and stops.
 */
export async function startTelemetry(environment: Environment): Promise<() => Promise<void>> {
  const wanted =
    environment.OTEL_EXPORTER_OTLP_ENDPOINT || environment.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
  if (!wanted || environment.OTEL_SDK_DISABLED === 'true') return async () => {};
  const [sdk, { OTLPTraceExporter }, resources] = await Promise.all([
    import('@opentelemetry/sdk-trace-node'),
    import('@opentelemetry/exporter-trace-otlp-http'),
    import('@opentelemetry/resources'),
  ]);
  const provider = new sdk.NodeTracerProvider({
    resource: resources
      .resourceFromAttributes({ 'service.name': 'storegraph' })
      .merge(resources.detectResources({ detectors: [resources.envDetector] })),
    spanProcessors: [new sdk.BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  enableTracing();
  // A collector that is down must not fail a shutdown.
  return () => provider.shutdown().catch(() => {});
}
