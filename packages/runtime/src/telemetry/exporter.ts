import { messageOf } from '@kerf/schema/text';
import { type Context, ROOT_CONTEXT, type Tracer, trace } from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import type { Logger, Runtime } from '../options.ts';

const EXPORTERS = { 'http/protobuf': ProtobufExporter, 'http/json': JsonExporter };
const ATTRIBUTE_MAX_CHARS = 64 * 1024;

/** Where spans go. */
export interface Tracing {
  tracer: Tracer;
  /** The span that started this process, if `TRACEPARENT` names one. */
  parent: Context;
  /** Whether spans may hold prompts, answers, and the input and output of calls. */
  withContent: boolean;
  /** Sends what is waiting. It never rejects. */
  flush(): Promise<void>;
}

const opened = new WeakMap<Logger, Tracing | undefined>();

/** All the sessions of one Kerf share it. `undefined`, after a warning, when the variables can't be followed. */
export function tracingFor({ log }: Runtime): Tracing | undefined {
  if (!opened.has(log)) opened.set(log, openTracing(process.env, log));
  return opened.get(log);
}

/** The exporter itself reads the variables for the address, headers, certificates, compression and timeout. */
function openTracing(env: NodeJS.ProcessEnv, log: Logger): Tracing | undefined {
  const setting = (name: string): string | undefined =>
    env[`OTEL_EXPORTER_OTLP_TRACES_${name}`]?.trim() ||
    env[`OTEL_EXPORTER_OTLP_${name}`]?.trim() ||
    undefined;
  const [protocol, endpoint] = [setting('PROTOCOL') ?? 'http/protobuf', setting('ENDPOINT')];
  if (protocol !== 'http/protobuf' && protocol !== 'http/json') {
    log.warn(`No spans are sent, as the OTLP protocol is ${protocol}. Use http/protobuf or http/json.`);
    return undefined;
  }
  // The exporter would send to its default address instead.
  if (endpoint && !/^https?:$/.test(URL.parse(endpoint)?.protocol ?? '')) {
    log.warn('No spans are sent, as the OTLP endpoint is not an address such as http://localhost:4318.');
    return undefined;
  }
  const exporter = warningOnce(new EXPORTERS[protocol](), log);
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'kerf' }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanLimits: { attributeValueLengthLimit: ATTRIBUTE_MAX_CHARS },
    spanProcessors: [new BatchSpanProcessor({ exporter })],
  });
  return {
    tracer: provider.getTracer('kerf'),
    parent: parentOf(env.TRACEPARENT),
    withContent: /^(true|span_only|span_and_event)$/i.test(
      env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? '',
    ),
    async flush() {
      await provider.forceFlush().catch(() => {});
      // A batch that was already on its way is known only to the exporter.
      await exporter.forceFlush?.().catch(() => {});
    },
  };
}

/** A collector that is down must not fail the work, and must not go unnoticed. */
function warningOnce(exporter: SpanExporter, log: Logger): SpanExporter {
  let hasWarned = false;
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        if (result.error && !hasWarned)
          log.warn(`Spans could not be sent to the collector: ${messageOf(result.error)}`);
        hasWarned ||= result.error !== undefined;
        done(result);
      }),
    forceFlush: async () => exporter.forceFlush?.(),
    shutdown: () => exporter.shutdown(),
  };
}

function parentOf(traceparent = ''): Context {
  const [, traceId, spanId, flags = ''] =
    /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/.exec(traceparent) ?? [];
  if (!traceId || !spanId) return ROOT_CONTEXT;
  return trace.setSpanContext(ROOT_CONTEXT, {
    traceId,
    spanId,
    traceFlags: Number.parseInt(flags, 16),
    isRemote: true,
  });
}
