import { join } from 'node:path';
import { providerVariables } from '@kerf/models';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { type Environment, realFolder, resolvePath, userFolders } from './folders.ts';
import {
  asRepositoryLayer,
  type Layer,
  type Resolved,
  resolveLayers,
  secretsIn,
  sets,
  settingNames,
} from './layers.ts';
import { type McpEntry, mcpEntries, mcpWarnings, readMcpFile } from './mcp-files.ts';
import { readEnvFile } from './settings-file.ts';
import {
  emptySettingsFile,
  mergeStructured,
  readStructuredFile,
  type SettingsFile,
  type StructuredSettings,
} from './structured.ts';
import {
  declining,
  folderRecord,
  type Grant,
  granting,
  grantsInEnv,
  isGranted,
  joinSettings,
  readTrust,
  rememberTrust,
  type Setting,
  settingsIn,
  type TrustDecision,
} from './trust.ts';

/** The settings for one project folder, merged from the environment and the files. */
export interface Settings extends Resolved, StructuredSettings {
  /** The project folder, with links followed. */
  directory: string;
  dataDirectory: string;
  /** The environment that these settings were read from. */
  env: Environment;
  /** Where settings are read from, whether or not a file is there. */
  files: {
    userEnv: string;
    userJson: string;
    repositoryEnv: string;
    repositoryJson: string;
    repositoryMcp: string;
    localMcp: string;
  };
  /** Every MCP server that any file names, in use or not. */
  mcpEntries: McpEntry[];
  trust: {
    /** `undefined` until the person has decided. */
    trusted: boolean | undefined;
    record: string;
    decision: TrustDecision | undefined;
    /** Everything that the repository's settings ask for. `pending` is the part that the user has not yet trusted. */
    grants: Grant[];
    pending: Grant[];
    /** The repository's files that are ignored until the folder is trusted, and the variables in them. */
    ignoredFiles: string[];
    ignoredVariables: string[];
  };
  /** Text to keep out of every log and event. */
  secrets: string[];
  /** The variables that providers name for their keys. Commands don't get them. */
  secretVariables: string[];
  warnings: string[];
}

/** The settings for a folder, as they are on disk now. A bad one is a `ConfigError`. */
export function loadSettings(directory: string, env?: Environment): Settings {
  const settings = inspectSettings(realFolder(directory), env);
  const [problem] = settings.problems;
  if (problem) throw new ConfigError(problem);
  return settings;
}

/** Like `loadSettings`, but bad settings are skipped and listed in `problems`. */
export function inspectSettings(directory: string, env: Environment = process.env): Settings {
  const platform = userFolders(env);
  const files = {
    userEnv: join(platform.config, 'settings.env'),
    userJson: join(platform.config, 'settings.json'),
    repositoryEnv: join(directory, '.env'),
    repositoryJson: join(directory, '.kerf/settings.json'),
    repositoryMcp: join(directory, '.mcp.json'),
  };
  const problems: string[] = [];
  const environment: Layer = { source: 'the environment', base: process.cwd(), texts: env };
  const named = attempt(() => readNamedFile(environment), problems);
  const user = attempt(() => readEnvFile(files.userEnv), problems);

  // A repository has no say in where its own trust is looked up.
  const own = resolveLayers(present(environment, named, user), []);
  const ownData = own.values.KERF_DATA_DIR ?? platform.data;
  const record = folderRecord(ownData, 'trust', directory);
  const trustProblems: string[] = [];
  const stored = attempt(() => readTrust(record), trustProblems);
  const trusted = stored?.trusted;

  // An untrusted .env belongs to the project, so failing to read it is not an error.
  const read = attempt(() => readEnvFile(files.repositoryEnv), trusted ? problems : []);
  const repository = read && read.source !== named?.source ? asRepositoryLayer(read) : undefined;
  const userJson = attempt(() => readStructuredFile(files.userJson), problems) ?? emptySettingsFile();
  const repositoryJson =
    attempt(() => readStructuredFile(files.repositoryJson), problems) ?? emptySettingsFile();

  const projectMcp = readMcpFile(files.repositoryMcp);
  const localMcp = readMcpFile(folderRecord(ownData, 'mcp', directory));

  const pieces = [
    ...settingsIn({ ...emptySettingsFile(), mcpServers: projectMcp.servers }, projectMcp.file),
    ...settingsIn(repositoryJson, files.repositoryJson),
  ];
  const grants = [...grantsInEnv(repository), ...pieces.flatMap(({ grant }) => grant ?? [])];
  // Version 1 was written by a Kerf that did not read .mcp.json, so it says nothing of that file.
  const covered = grants.filter(({ file }) => file !== projectMcp.file);
  const decision = stored?.version === 1 ? (trusted ? granting(covered) : declining([])) : stored;
  // A record of version 1 names no grants, so it is pinned to those that are there when it is first read.
  if (stored?.version === 1 && decision?.trusted && problems.length === 0)
    attempt(() => rememberTrust(record, directory, decision), []);
  const pending = grants.filter((grant) => grant.description && !isGranted(grant, decision));
  const isPending = (file: string): boolean => pending.some((grant) => grant.file === file);

  // A key and a model belong with their endpoint, so the whole file waits for it.
  const countedEnv = trusted && !isPending(files.repositoryEnv) ? repository : undefined;
  const structured = trusted
    ? mergeGranted(userJson, pieces, decision)
    : mergeStructured(userJson, repositoryJson, false);
  const mcpServers = { ...structured.mcpServers, ...localMcp.servers };
  const providers = providerVariables({ providers: structured.providers });
  const names = settingNames(providers);
  const resolved = resolveLayers(present(environment, named, countedEnv, user), providers);
  const ignoredVariables = names.filter((name) => !countedEnv && repository?.texts[name]?.trim());
  const ignoredFiles = present(
    ignoredVariables.length > 0 ? files.repositoryEnv : undefined,
    ...[files.repositoryJson, files.repositoryMcp].filter(isPending),
  );

  const warnings = present(named, countedEnv, user)
    .filter((layer) => sets(layer, 'KERF_ENV_FILE'))
    .map(({ source }) => `KERF_ENV_FILE in ${source} is ignored: it counts only in the environment.`);
  for (const name of Object.keys(user?.texts ?? {}).filter((each) => !names.includes(each))) {
    warnings.push(`${name} in ${files.userEnv} is not a setting. kerf doctor lists them.`);
  }
  for (const problem of trustProblems) warnings.push(`${problem} So this folder is not trusted.`);
  warnings.push(...[projectMcp, localMcp].flatMap(mcpWarnings));
  if (repositoryJson.web)
    warnings.push(`"web" in ${files.repositoryJson} is ignored: it counts only in ${files.userJson}.`);

  return {
    ...resolved,
    ...structured,
    mcpServers,
    mcpEntries: mcpEntries(
      [
        ['local', localMcp],
        ['project', { file: files.repositoryJson, servers: repositoryJson.mcpServers }],
        ['project', projectMcp],
        ['user', { file: files.userJson, servers: userJson.mcpServers }],
      ],
      mcpServers,
    ),
    directory,
    env,
    dataDirectory: resolved.values.KERF_DATA_DIR ?? platform.data,
    files: { ...files, localMcp: localMcp.file },
    trust: { trusted, record, decision, grants, pending, ignoredFiles, ignoredVariables },
    secrets: secretsIn(
      present(environment, named, trusted ? repository : undefined, user),
      structured.providers,
    ),
    secretVariables: providers.flatMap(({ secrets }) => secrets),
    problems: [...problems, ...resolved.problems],
    warnings,
  };
}

/** Records whether a folder's own settings, as they are now, may be used. This is what `--trust` does. */
export function trustFolder(folder: string, trusted: boolean, env?: Environment): void {
  const directory = realFolder(folder);
  const { record, grants, decision } = inspectSettings(directory, env).trust;
  rememberTrust(record, directory, trusted ? granting(grants, decision) : declining([]));
}

/** Records the user's answer about `settings.trust.pending`. Anything added to the files since they were read stays off. */
export function answerTrust({ directory, trust }: Settings, trusted: boolean): void {
  const { record, grants, pending, decision } = trust;
  rememberTrust(record, directory, trusted ? granting(grants, decision) : declining(pending, decision));
}

/** One warning for each thing that is set and has no effect. */
export function ignoredSettings({ warnings, trust, withheld, files }: Settings): string[] {
  const lines = (trust.trusted ? trust.pending : []).map(
    ({ file, description }) =>
      `${file}${description?.startsWith('run at ') ? ', or a script that it runs,' : ''} has changed since you trusted it. Off until you pass --trust: ${description}`,
  );
  lines.push(...warnings);
  if (trust.trusted === undefined && trust.ignoredFiles.length > 0)
    lines.push(`The settings in ${trust.ignoredFiles.join(' and ')} count only once you pass --trust.`);
  if (withheld.length > 0)
    lines.push(
      `${files.repositoryEnv} names the endpoint, so ${withheld.join(' and ')} from elsewhere is not sent.`,
    );
  return lines;
}

/** In a trusted folder, a setting that was not granted stays off, and a rule that was not can only tighten. */
function mergeGranted(
  user: SettingsFile,
  pieces: readonly Setting[],
  decision: TrustDecision | undefined,
): StructuredSettings {
  const counts = ({ grant }: Setting): boolean => !grant || isGranted(grant, decision);
  const { permissions } = joinSettings(pieces.filter((piece) => !counts(piece)));
  return {
    ...mergeStructured(user, joinSettings(pieces.filter(counts)), true),
    repositoryRules: permissions.filter(({ effect }) => effect !== 'allow'),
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
