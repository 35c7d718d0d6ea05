import { join } from 'node:path';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/internal';
import envPaths from 'env-paths';
import { type Layer, type Resolved, resolveLayers, secretsIn, sets } from './layers.ts';
import { resolvePath } from './resolve-path.ts';
import { readEnvFile } from './settings-file.ts';
import {
  emptySettingsFile,
  mergeStructured,
  needsTrust,
  readStructuredFile,
  type StructuredSettings,
} from './structured.ts';
import { folderRecord, readTrust } from './trust.ts';
import { VARIABLE_NAMES, VARIABLES, type VariableName } from './variables.ts';

/** All that is set for work in one folder. */
export interface Settings extends Resolved, StructuredSettings {
  /** The project folder, with links followed. */
  directory: string;
  dataDirectory: string;
  /** Where settings are read from, whether or not a file is there. */
  files: { userEnv: string; userJson: string; repositoryEnv: string; repositoryJson: string };
  trust: {
    /** `undefined` until the person has decided. */
    trusted: boolean | undefined;
    record: string;
    /** The repository's files that hold settings which don't count for want of trust, and the variables in them. */
    ignoredFiles: string[];
    ignoredVariables: VariableName[];
  };
  /** Text to keep out of every log and event. */
  secrets: string[];
  warnings: string[];
}

/** The settings for a folder, as they are on disk now. A bad one is a `ConfigError`. */
export function loadSettings(directory: string): Settings {
  const settings = inspectSettings(directory);
  const [problem] = settings.problems;
  if (problem) throw new ConfigError(problem);
  return settings;
}

/** The same, but what is bad is left out and listed in `problems`. */
export function inspectSettings(directory: string): Settings {
  const platform = envPaths('kerf', { suffix: '' });
  const files = {
    userEnv: join(platform.config, 'settings.env'),
    userJson: join(platform.config, 'settings.json'),
    repositoryEnv: join(directory, '.env'),
    repositoryJson: join(directory, '.kerf/settings.json'),
  };
  const problems: string[] = [];
  const environment: Layer = { source: 'the environment', base: process.cwd(), texts: process.env };
  const named = attempt(() => readNamedFile(environment), problems);
  const user = attempt(() => readEnvFile(files.userEnv), problems);

  // A repository has no say in where its own trust is looked up.
  const own = resolveLayers(present(environment, named, user));
  const record = folderRecord(own.values.KERF_DATA_DIR ?? platform.data, 'trust', directory);
  const trusted = readTrust(record);

  // An untrusted .env belongs to the project, so one that can't be read is no fault of the settings.
  const read = attempt(() => readEnvFile(files.repositoryEnv), trusted ? problems : []);
  const repository = read && read.source !== named?.source ? { ...read, fromRepository: true } : undefined;
  const resolved = trusted ? resolveLayers(present(environment, named, repository, user)) : own;
  const ignoredVariables = VARIABLE_NAMES.filter((name) => !trusted && repository?.texts[name]?.trim());

  const userJson = attempt(() => readStructuredFile(files.userJson), problems) ?? emptySettingsFile();
  const repositoryJson =
    attempt(() => readStructuredFile(files.repositoryJson), problems) ?? emptySettingsFile();
  const ignoredFiles = present(
    ignoredVariables.length > 0 ? files.repositoryEnv : undefined,
    !trusted && needsTrust(repositoryJson) ? files.repositoryJson : undefined,
  );

  const warnings = present(named, trusted ? repository : undefined, user)
    .filter((layer) => sets(layer, 'KERF_ENV_FILE'))
    .map(({ source }) => `KERF_ENV_FILE in ${source} is ignored: it counts only in the environment.`);
  for (const name of Object.keys(user?.texts ?? {}).filter((each) => !Object.hasOwn(VARIABLES, each))) {
    warnings.push(`${name} in ${files.userEnv} is not a setting. kerf doctor lists them.`);
  }
  if (repositoryJson.web)
    warnings.push(`"web" in ${files.repositoryJson} is ignored: it counts only in ${files.userJson}.`);

  return {
    ...resolved,
    ...mergeStructured(userJson, repositoryJson, trusted === true),
    directory,
    dataDirectory: resolved.values.KERF_DATA_DIR ?? platform.data,
    files,
    trust: { trusted, record, ignoredFiles, ignoredVariables },
    secrets: secretsIn(present(environment, named, trusted ? repository : undefined, user)),
    problems: [...problems, ...resolved.problems],
    warnings,
  };
}

function readNamedFile({ texts, base }: Layer): Layer | undefined {
  const name = texts.KERF_ENV_FILE?.trim();
  if (!name) return undefined;
  const path = resolvePath(name, base);
  const layer = readEnvFile(path);
  if (!layer)
    throw new ConfigError(`KERF_ENV_FILE names ${path}, which is not a file. Correct it, or unset it.`);
  return layer;
}

function attempt<Value>(read: () => Value | undefined, problems: string[]): Value | undefined {
  try {
    return read();
  } catch (error) {
    problems.push(messageOf(error));
    return undefined;
  }
}

function present<Value>(...values: (Value | undefined)[]): Value[] {
  return values.filter((value) => value !== undefined);
}
