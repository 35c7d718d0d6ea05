import { relative } from 'node:path';
import {
  answerTrust,
  DEFAULTS,
  loadSettings,
  realFolder,
  type Settings,
  trustFolder,
  wideFolderConcern,
} from '@kerf/runtime/settings';
import { ConfigError } from '@kerf/schema';
import { printable } from '@kerf/schema/text';
import { answerOf } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { configureLog } from '../log.ts';
import { canAsk } from '../terminal/paint.ts';
import { oneLine } from '../terminal/printable.ts';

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
  if (trust !== undefined) trustFolder(directory, trust);
  return directory;
}

/** Asks whether a folder's own settings may be used, and again when they ask for more. Returns the resulting settings. */
export async function offerTrust(settings: Settings): Promise<Settings> {
  const { decision, pending, ignoredFiles } = settings.trust;
  const isUndecided = decision
    ? decision.trusted && pending.some(({ id }) => !decision.declined.includes(id))
    : ignoredFiles.length > 0;
  if (!isUndecided || !canAsk()) return settings;
  answerTrust(settings, await askToTrust(settings));
  return prepare({ dir: settings.directory });
}

/** Asks before any work starts in the home folder or above it. */
export async function confirmFolder(directory: string, { yes }: { yes?: boolean }): Promise<void> {
  const concern = yes ? undefined : wideFolderConcern(directory);
  if (!concern) return;
  const warning = `Working in ${oneLine(directory)} ${concern}.`;
  const remedy = "Start Kerf in a project's folder, or name one with --dir";
  if (!canAsk()) throw new ConfigError(`${warning} ${remedy}. To work here all the same, pass --yes.`);
  if (!(await askYesOrNo(`${warning} Work here?`))) throw new ConfigError(`${remedy}.`);
}

async function askToTrust({ directory, trust }: Settings): Promise<boolean> {
  const files = trust.ignoredFiles.map((file) => relative(directory, file)).join(' and ');
  const variables = trust.ignoredVariables.length > 0 ? ` (${trust.ignoredVariables.join(', ')})` : '';
  const opening = trust.trusted
    ? `The settings in ${files} have changed since you trusted ${oneLine(directory)}. New or loosened:`
    : `${oneLine(directory)} has settings of its own, in ${files}${variables}.`;
  // Nothing is cut, since the end of a command can matter as much as its start.
  const grants = trust.pending.map(
    ({ description = '' }) => `  - ${printable(description.replace(/\s+/g, ' '))}`,
  );
  process.stderr.write(`${[opening, ...grants].join('\n')}\n`);
  const question = trust.trusted ? 'Trust these too?' : 'Trust this folder?';
  return askYesOrNo(`They can choose where your code is sent and what runs without asking. ${question}`);
}

async function askYesOrNo(message: string): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return answerOf(await confirm({ message, initialValue: false, output: process.stderr }));
}
