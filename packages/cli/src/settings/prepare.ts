import { realpathSync, statSync } from 'node:fs';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/utils';
import type { FolderFlags } from '../flags.ts';
import { configureLog, log } from '../log.ts';
import { canAsk } from '../terminal/paint.ts';
import { inspectSettings, loadSettings, type Settings } from './load.ts';
import { resolvePath } from './resolve-path.ts';
import { declining, granting, rememberTrust } from './trust.ts';
import { DEFAULTS } from './variables.ts';

/** How a command starts: finds the folder, applies `--trust`, loads the settings and sets up the log. */
export function prepare(flags: FolderFlags): Settings {
  const settings = loadSettings(enterFolder(flags));
  const { KERF_LOG_LEVEL: level = DEFAULTS.KERF_LOG_LEVEL, KERF_LOG_FILE: file } = settings.values;
  configureLog({ level, file, secrets: settings.secrets });
  return settings;
}

/** The real path of the project folder, with any `--trust` or `--no-trust` remembered for it. */
export function enterFolder({ dir = '.', trust }: FolderFlags): string {
  const directory = realFolder(dir);
  if (trust === undefined) return directory;
  const { record, grants, decision } = inspectSettings(directory).trust;
  rememberTrust(record, directory, trust ? granting(grants, decision) : declining([]));
  return directory;
}

function realFolder(path: string): string {
  const absolute = resolvePath(path, process.cwd());
  try {
    if (statSync(absolute).isDirectory()) return realpathSync.native(absolute);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = isMissing ? 'does not exist' : `can't be opened (${messageOf(error)})`;
    throw new ConfigError(`The folder ${absolute} ${cause}. Name another with --dir.`);
  }
  throw new ConfigError(`${absolute} is not a folder. Name one with --dir.`);
}

/** Asks whether a folder's own settings may count, and again when they ask for more. Gives the settings that follow. */
export async function offerTrust(settings: Settings): Promise<Settings> {
  const { record, decision, grants, pending, ignoredFiles } = settings.trust;
  const isOpen = decision
    ? decision.trusted && pending.some(({ id }) => !decision.declined.includes(id))
    : ignoredFiles.length > 0;
  if (!isOpen || !canAsk()) return settings;
  const { askToTrust } = await import('./ask-to-trust.ts');
  const answer = (await askToTrust(settings)) ? granting(grants, decision) : declining(pending, decision);
  rememberTrust(record, settings.directory, answer);
  return prepare({ dir: settings.directory });
}

/** A server reads the settings for each session, and would repeat itself. */
const reported = new Set<string>();

/** Tells of what a trusted folder's settings have gained since, which stays off. */
export function warnOfNewGrants({ trust }: Settings): void {
  for (const { file, description } of trust.trusted ? trust.pending : []) {
    const warning = `${file} has changed since you trusted it. Off until you pass --trust: ${description}`;
    if (!reported.has(warning)) log.warn(warning);
    reported.add(warning);
  }
}

/** Tells of what was set and does not count. */
export function warnOfIgnored(settings: Settings): void {
  const { warnings, trust, withheld, files } = settings;
  warnOfNewGrants(settings);
  for (const warning of warnings) log.warn(warning);
  if (trust.trusted === undefined && trust.ignoredFiles.length > 0) {
    log.warn(`The settings in ${trust.ignoredFiles.join(' and ')} count only once you pass --trust.`);
  }
  if (withheld.length > 0) {
    log.warn(
      `${files.repositoryEnv} names the endpoint, so ${withheld.join(' and ')} from elsewhere is not sent.`,
    );
  }
}
