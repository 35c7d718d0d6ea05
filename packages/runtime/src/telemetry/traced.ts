import type { Session, Sessions } from '@kerf/agent';
import type { Runtime } from '../options.ts';

/**
 * Exports the sessions' turns as spans, if OpenTelemetry's variables ask for that. Only the process's own variables
 * count, so no repository's settings can name a collector.
 */
export function traced(runtime: Runtime, sessions: Sessions): Sessions {
  if (!wantsSpans(process.env)) return sessions;
  async function trace(opening: Promise<Session>): Promise<Session> {
    const session = await opening;
    const tracing = (await import('./exporter.ts')).tracingFor(runtime);
    if (!tracing) return session;
    session.subscribe((await import('./spans.ts')).spanWriter(tracing, session));
    const close = session.dispose;
    const dispose = (): Promise<void> => close().finally(tracing.flush);
    return Object.assign(session, { dispose, [Symbol.asyncDispose]: dispose });
  }
  return {
    ...sessions,
    create: (details) => trace(sessions.create(details)),
    open: (id, options) => trace(sessions.open(id, options)),
  };
}

function wantsSpans(env: NodeJS.ProcessEnv): boolean {
  if (env.OTEL_SDK_DISABLED?.toLowerCase() === 'true') return false;
  if (env.OTEL_TRACES_EXPORTER) return /\botlp\b/i.test(env.OTEL_TRACES_EXPORTER);
  return Boolean(env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_EXPORTER_OTLP_ENDPOINT);
}
