import { join } from 'node:path';
import type { ProjectOptions } from '@kerf/insight';
import type { Verifier } from '@kerf/sandbox';
import type { KerfOptions, Runtime } from '../options.ts';
import { DEFAULTS } from '../settings/variables.ts';
/** The options that every use of `@kerf/insight` shares. */
export function projectOptions({ settings, options }: Runtime): ProjectOptions {
  return {
    cacheDirectory: join(settings.dataDirectory, 'cache'),
    commands: settings.commands,
    verifyTimeoutMs: options.verifyTimeoutMs ?? settings.values.KERF_VERIFY_TIMEOUT_MS,
  };
}

export function verifyMode({ settings, options }: Runtime): NonNullable<KerfOptions['verify']> {
  return options.verify ?? settings.values.KERF_VERIFY ?? DEFAULTS.KERF_VERIFY;
}

/** Runs the project's checks on a turn that says it is done. */
export function turnVerifier(runtime: Runtime): Verifier | undefined {
  const mode = verifyMode(runtime);
  if (mode === 'off') return undefined;
  return async (change) =>
    (await import('@kerf/insight')).verifier({ ...projectOptions(runtime), mode })(change);
}
