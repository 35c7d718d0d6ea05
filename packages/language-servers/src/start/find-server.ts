import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { decodeText, listFiles, readMany } from '@kerf/sandbox/files';
import { parseOptions } from '@kerf/schema/parse';
import { type LanguageServersOptions, optionsSchema } from '../options.ts';
import { isOf, type Language, languagesWith, type ServerProgram } from './catalogue.ts';

const PROJECT_PROGRAMS = ['.venv/bin', 'venv/bin', 'node_modules/.bin'];
const PROBE_TIMEOUT_MS = 10_000;
const MAX_FOLDERS_TRIED = 50;

/** A server that is missing may be installed during a session. */
export const LOOK_AGAIN_MS = 30_000;

/** A look at PATH starts a process, and has the same answer in every folder. */
const pathLooks = new WeakMap<
  Workspace,
  Map<ServerProgram, { time: number; path: Promise<string | undefined> }>
>();

export interface FoundProgram extends ServerProgram {
  title: string;
  /** Why it can't be started, in words that follow its title. */
  obstacle?: string;
}

/** The server for files in `folder`: the project's own, or else the machine's. It runs nothing of the project's. */
export async function findServer(
  workspace: Workspace,
  { programs, needsOneOf }: Language,
  folder: string,
): Promise<FoundProgram | undefined> {
  const folders = await foldersUpFrom(workspace, posix.join(workspace.root, folder));
  if (!programs) return findTypeScript(workspace, folders);
  const needed = folders.flatMap((each) => needsOneOf?.map((name) => posix.join(each, name)) ?? []);
  if (needsOneOf && !(await Promise.all(needed.map((path) => exists(workspace, path)))).includes(true))
    return undefined;
  const found = (program: ServerProgram, command: string): FoundProgram => ({
    title: posix.basename(program.command),
    ...program,
    command,
  });
  for (const program of programs) {
    const { command } = program;
    const places = command.includes('/')
      ? [posix.resolve(workspace.root, command)]
      : folders.flatMap((each) => PROJECT_PROGRAMS.map((bin) => posix.join(each, bin, command)));
    const isThere = await Promise.all(places.map((path) => exists(workspace, path)));
    if (isThere.includes(true)) return found(program, places[isThere.indexOf(true)] as string);
  }
  const looks = pathLooks.get(workspace) ?? new Map();
  pathLooks.set(workspace, looks);
  for (const program of programs.filter(({ command }) => !command.includes('/'))) {
    const last = looks.get(program);
    const look =
      last && Date.now() - last.time < LOOK_AGAIN_MS
        ? last
        : { time: Date.now(), path: findOnPath(workspace, program) };
    looks.set(program, look);
    const command = await look.path;
    if (command) return found(program, command);
  }
  return undefined;
}

async function findOnPath(
  workspace: Workspace,
  { command, probe, env }: ServerProgram,
): Promise<string | undefined> {
  const lookUp = ['/bin/sh', '-c', 'command -v "$1"', 'sh', command];
  const path = (await workspace.exec(lookUp, { inspects: true })).stdout.trim();
  if (!path.startsWith('/')) return undefined;
  // Outside the project, no file of the project's can choose the toolchain that is run.
  const tried =
    probe && (await workspace.exec([path, ...probe], { cwd: '/', env, timeoutMs: PROBE_TIMEOUT_MS }));
  return tried?.exitCode ? undefined : path;
}

async function findTypeScript(
  workspace: Workspace,
  folders: readonly string[],
): Promise<FoundProgram | undefined> {
  const packages = folders.map((folder) => posix.join(folder, 'node_modules/typescript'));
  const manifests = await readMany(
    workspace,
    packages.map((path) => `${path}/package.json`),
  );
  const index = manifests.findIndex(Boolean);
  for (const path of index < 0 ? packages : packages.slice(0, index)) {
    if (!(await exists(workspace, `${path}/package.json`))) continue;
    // To follow the link would let a project open any folder to its own commands.
    const obstacle = `is in ${await workspace.realpath(path)}, which can't be read from this workspace. Install it in the project, or allow reads there`;
    return { title: 'TypeScript', command: 'node', obstacle };
  }
  const text = decodeText(manifests[index] ?? new Uint8Array())?.text ?? '';
  const [, version, major] = /"version":\s*"((\d+)[^"]*)"/.exec(text) ?? [];
  if (!version) return undefined;
  const common = { title: `TypeScript ${version}`, command: 'node' };
  if (Number(major) < 7) {
    const args = [`${packages[index]}/lib/tsserver.js`, '--disableAutomaticTypingAcquisition'];
    return { ...common, protocol: 'tsserver', args: [...args, '--suppressDiagnosticEvents'] };
  }
  const options = {
    disableAutomaticTypeAcquisition: true,
    tsserver: { automaticTypeAcquisition: { enabled: false } },
  };
  return {
    ...common,
    args: [`${packages[index]}/bin/tsc`, '--lsp', '--stdio'],
    hasProjectInfo: true,
    settings: { typescript: options, 'js/ts': options },
  };
}

/** From a folder up to the root, and on to the top of the repository where the root lies inside one. */
async function foldersUpFrom(workspace: Workspace, start: string): Promise<string[]> {
  const folders = [start];
  while (folders.at(-1) !== '/') folders.push(posix.dirname(folders.at(-1) as string));
  const rootIndex = folders.indexOf(workspace.root);
  for (const [index, folder] of folders.entries()) {
    if (index >= rootIndex && (await exists(workspace, posix.join(folder, '.git'))))
      return folders.slice(0, index + 1);
  }
  return folders.slice(0, rootIndex + 1);
}

async function exists(workspace: Workspace, path: string): Promise<boolean> {
  // Confinement refuses a look at what it hides.
  return (await workspace.stat(path).catch(() => undefined)) !== undefined;
}

/** Whether a language of the project has a server. */
export interface ServerStatus {
  language: string;
  /** Such as `TypeScript 7.1.2` or `gopls`. `undefined` if none was found. */
  server?: string;
  /** How to get one. */
  remedy: string;
}

/** For each language that the project has files of, the server that would be used. None is started. */
export async function serverStatuses(
  workspace: Workspace,
  options: LanguageServersOptions = {},
): Promise<ServerStatus[]> {
  const { servers } = parseOptions('serverStatuses', optionsSchema, options);
  const languages = languagesWith(servers);
  const { files } = await listFiles(workspace);
  const byLanguage = Map.groupBy(files, (path) => languages.find((language) => isOf(language, path)));
  const statuses: ServerStatus[] = [];
  for (const language of languages.filter((each) => byLanguage.has(each))) {
    // A package inside the project may have a server of its own.
    const tops = byLanguage.get(language)?.map((path) => posix.dirname(path).split('/', 2).join('/'));
    let found: FoundProgram | undefined;
    for (const folder of [...new Set(tops)].slice(0, MAX_FOLDERS_TRIED))
      found ??= await findServer(workspace, language, folder);
    statuses.push({
      language: language.name,
      server: found?.obstacle ? undefined : found?.title,
      remedy: found?.obstacle ? `${found.title} ${found.obstacle}.` : language.remedy,
    });
  }
  return statuses;
}
