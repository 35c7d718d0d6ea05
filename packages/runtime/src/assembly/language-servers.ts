import type { AgentDefinition } from '@kerf/agent';
import type { AfterEdit } from '@kerf/coding-tools';
import { type LanguageServers, languageServers } from '@kerf/language-servers';
import type { Verifier } from '@kerf/sandbox';
import type { Finding, Verification } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import { DEFAULTS } from '../settings/variables.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';

const MAX_SHOWN = 20;
/** Python runs much that a checker rejects, such as a test's wrong argument. */
const PYTHON_WAY_OUT = 'If a line is right as it is, end it with `# type: ignore`.';
export const HOW_TO_TRUST = 'Pass --trust once to allow that.';

/** `undefined` where they are turned off, and for a read-only agent, which runs none of the project's programs. */
export function openLanguageServers(
  { settings, log, noteOnce }: Runtime,
  { isCopy }: Pick<OpenedWorkspace, 'isCopy'>,
  agent?: AgentDefinition,
): LanguageServers | undefined {
  const isOn = settings.values.KERF_LANGUAGE_SERVERS ?? DEFAULTS.KERF_LANGUAGE_SERVERS;
  if (!isOn || agent?.readOnly) return undefined;
  return languageServers({
    servers: settings.languageServers,
    // Trust is given to a folder, and not to what is cloned beside it.
    trusted: settings.trust.trusted === true && !isCopy,
    onNotice: (text, cause) =>
      cause === 'failed' ? log.warn(text) : noteOnce(isCopy ? text : `${text} ${HOW_TO_TRUST}`),
  });
}

/** Runs both checks of an edit at once. Where both speak of one line, the first says enough. */
export function withTypeCheck(check: AfterEdit, servers: LanguageServers | undefined): AfterEdit {
  if (!servers) return check;
  return async (edit) => {
    const [typed, found] = await Promise.all([
      servers.typeCheck(edit),
      (async () => check(edit))().catch(() => []),
    ]);
    return [...found, ...notAmong(found, typed)];
  };
}

/**
 * Fails a change whose compiler errors still stand. The project's own checks come first, as a build may write the
 * files that the server was missing.
 */
export function withStandingErrors(
  verify: Verifier | undefined,
  servers: LanguageServers | undefined,
): Verifier | undefined {
  if (!verify || !servers) return verify;
  return async (change) => {
    const verification = await verify(change);
    const signal = AbortSignal.any([change.signal, change.skip].filter((each) => each !== undefined));
    // After a skip or an interrupt, what the project's checks said is all that is known.
    const errors = await servers.standingErrors({ ...change, signal }).catch(() => []);
    // A finding that does not fail the change hides no error on its line.
    const isFailed = verification.status === 'failed' && verification.origin !== 'existing';
    const added = errors.filter(({ existing }) => !existing);
    const unlisted = isFailed ? notAmong(verification.findings, added) : added;
    if (unlisted.length > 0) return withErrors(verification, unlisted, 'new');
    // What an earlier turn left broken does not stop this one, but "done" must not pass over it.
    return errors.length > 0 && verification.status !== 'failed'
      ? withErrors(verification, errors, 'existing')
      : verification;
  };
}

/** Those that are on no line of which a known finding speaks. */
function notAmong(known: readonly Finding[], findings: readonly Finding[]): Finding[] {
  return findings.filter(({ path, line }) => !known.some((one) => one.path === path && one.line === line));
}

function withErrors(
  verification: Verification,
  errors: readonly Finding[],
  origin: 'new' | 'existing',
): Verification {
  const shown = errors.slice(0, MAX_SHOWN).map((finding) => ({ ...finding, related: origin === 'new' }));
  const summary = [
    origin === 'new' ? 'The change leaves errors:' : 'An earlier change left errors:',
    ...shown.map(({ path, line, message }) => `  ${path}:${line} ${message}`),
    ...(errors.length > MAX_SHOWN ? [`  … and ${errors.length - MAX_SHOWN} more.`] : []),
    ...(shown.some(({ path }) => path.endsWith('.py')) ? [PYTHON_WAY_OUT] : []),
    ...(verification.status === 'failed' ? [verification.summary] : []),
  ].join('\n');
  const findings = [...shown, ...verification.findings];
  return { ...verification, status: 'failed', origin, findings, summary };
}
