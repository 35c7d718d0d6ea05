import type { AgentDefinition } from '@kerf/agent';
import type { AfterEdit } from '@kerf/coding-tools';
import { type LanguageServers, languageServers } from '@kerf/language-servers';
import type { Verifier } from '@kerf/sandbox';
import type { Finding, Verification } from '@kerf/schema';
import type { Runtime } from '../options.ts';
import { DEFAULTS } from '../settings/variables.ts';
import type { OpenedWorkspace } from '../workspaces/policy.ts';
import { verifyMode } from './verification.ts';

const MAX_SHOWN = 20;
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
    const isKnown = ({ path, line }: Finding): boolean =>
      found.some((one) => one.path === path && one.line === line);
    return [...found, ...typed.filter((finding) => !isKnown(finding))];
  };
}

/** Fails a change whose compiler errors still stand, before any of the project's commands is run. */
export function withStandingErrors(
  runtime: Runtime,
  verify: Verifier | undefined,
  servers: LanguageServers | undefined,
): Verifier | undefined {
  if (!verify || !servers) return verify;
  return async (given) => {
    let copy: Promise<string | undefined> | undefined;
    const change = {
      ...given,
      copyBefore: given.copyBefore && (async () => (copy ??= given.copyBefore?.())),
    };
    const signal = AbortSignal.any([given.signal, given.skip].filter((each) => each !== undefined));
    // The project's checks have their own answer to a skip and to an interrupt.
    const errors = await servers.standingErrors({ ...change, signal }).catch(() => []);
    return errors.length > 0
      ? failure(errors, verifyMode(runtime) === 'quick' ? 'quick' : 'full')
      : verify(change);
  };
}

function failure(errors: readonly Finding[], mode: Verification['mode']): Verification {
  const findings = errors.slice(0, MAX_SHOWN).map((finding) => ({ ...finding, related: true }));
  const summary = [
    'The change leaves errors, so nothing was built or tested:',
    ...findings.map(({ path, line, message }) => `  ${path}:${line} ${message}`),
    ...(errors.length > MAX_SHOWN ? [`  … and ${errors.length - MAX_SHOWN} more.`] : []),
  ].join('\n');
  return { mode, status: 'failed', origin: 'new', checks: [], findings, summary };
}
