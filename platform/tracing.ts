import { type Attributes, context, propagation, SpanStatusCode, trace } from '@opentelemetry/api';

let enabled = false;

/** Called once an OpenTelemetry provider is registered. Until then tracing costs one branch. */
export function enableTracing(): void {
  enabled = true;
}

export function isTracing(): boolean {
  return enabled;
}

/** Runs `work` in a span, under `parent` (from `currentTrace`) or else the active span. */
export function traced<Result>(
  name: string,
  attributes: Attributes,
  work: () => Promise<Result>,
  parent?: string | null,
): Promise<Result> {
  if (!enabled) return work();
  const within = propagation.extract(context.active(), { traceparent: parent ?? undefined });
  return trace
    .getTracer('storegraph')
    .startActiveSpan(name, { attributes }, within, async (span) => {
      try {
        return await work();
      } catch (error) {
        span.setStatus({ code: SpanStatusCode.ERROR });
        throw error;
      } finally {
        span.end();
      }
    });
}

/** The active span as a W3C `traceparent`, to carry across a queue. */
export function currentTrace(): string | null {
  if (!enabled) return null;
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent ?? null;
}
