import { posix } from 'node:path';
import type { AccessRequest } from '@kerf/schema';
import { parse } from 'unbash';
import type { Access } from '../access.ts';
import { isFree, linkFollower, resourceOf } from '../folder.ts';
import { quote, type ToolEnvironment } from '../policy.ts';
import { type PathLookup, pathAccesses } from './path-accesses.ts';
import type { TracedShellState } from './state.ts';
import { flag, record, type ShellTrace, TooLarge, type TracedCommand, UNKNOWN_COMMAND } from './trace.ts';
import { UNKNOWN_OUTPUT } from './value.ts';
import { walk } from './walk.ts';

const MAX_STEPS = 50_000;
/** The time limit for tracing a line, and again for resolving its paths. A glob or a path may need a process. */
const MAX_MS = 10_000;
const PATHS_AT_ONCE = 32;
const NAMES_SHOWN = 5;

/** An entry is missing where the paths can't be known. */
type PathLists = (Access[] | undefined)[];

/** Each command that a line could run, and each path that they would read or write. */
export async function shellAccesses(request: AccessRequest, site: ToolEnvironment): Promise<Access[]> {
  const line = request.resource;
  const cwd = posix.resolve(site.folder.root, request.cwd ?? '.');
  const commands = await traceLine(line, cwd, site);
  const lookup: PathLookup = { site, follow: linkFollower(site.host) };
  const deadline = Date.now() + MAX_MS;
  const accesses: Access[][] = [];
  for (const command of commands) {
    const lists = await pathsOf(command, lookup, deadline);
    accesses.push(await accessesOf(command, lists, { action: 'shell', resource: line, cwd }, lookup));
  }
  // An `ask` or `deny` rule may also match the whole line, as `curl * | sh` does.
  const first = accesses[0]?.[0];
  if (first) first.spellings = [...(first.spellings ?? []), line.trim()];
  return accesses.flat();
}

async function traceLine(line: string, cwd: string, site: ToolEnvironment): Promise<TracedCommand[]> {
  let left = MAX_STEPS;
  let deadline = Date.now() + MAX_MS;
  const trace: ShellTrace = {
    site,
    commands: [],
    made: new Set(),
    followed: new Set(),
    git: { recorded: [], droppedRefs: [], stashesMade: 0, hasPopped: false },
    uncalled: new Map(),
    spend(steps) {
      left -= steps;
      if (left < 0 || Date.now() > deadline) throw new TooLarge();
    },
    walk: (node, state) => walk(node, state, trace),
    walkText: (script, state) => walk(parse(script), state, trace),
  };
  const state: TracedShellState = {
    cwds: [cwd],
    stayed: [],
    variables: new Map(),
    functions: new Map(),
    input: UNKNOWN_OUTPUT,
    dotGlob: false,
    depth: 0,
  };
  try {
    await trace.walkText(line, state);
    // The shell keeps a function for later calls, in which its body is no longer seen.
    for (const [body, defined] of trace.uncalled) await trace.walk(body, defined);
  } catch (error) {
    if (!(error instanceof TooLarge || error instanceof RangeError)) throw error;
    [left, deadline] = [1, Infinity];
    flag(record(trace, '', cwd), 'is too large or too deeply nested to judge');
  }
  return trace.commands;
}

/** The accesses of each use of a path, as far as time allows. */
async function pathsOf(
  { uses, cwd }: TracedCommand,
  lookup: PathLookup,
  deadline: number,
): Promise<PathLists> {
  const lists: PathLists = [];
  while (lists.length < uses.length && Date.now() < deadline) {
    const batch = uses.slice(lists.length, lists.length + PATHS_AT_ONCE);
    lists.push(...(await Promise.all(batch.map((use) => pathAccesses(use, cwd, lookup)))));
  }
  return lists;
}

async function accessesOf(
  command: TracedCommand,
  lists: PathLists,
  line: AccessRequest,
  lookup: PathLookup,
): Promise<Access[]> {
  const { cwd, spellings, uses } = command;
  const resource = command.text || line.resource;
  const paths = lists.flatMap((list) => list ?? []);
  const lost = uses.filter((_, index) => !lists[index]);
  const isSource = ({ action, nameOnly }: Access): boolean => action === 'read' && !nameOnly;
  const harmless =
    command.harmsOnlyPaths &&
    lost.length === 0 &&
    uses.length > 0 &&
    paths.every((path) => isSource(path) || isFree(lookup.site.folder, path.resource));
  const unsure = lost.length > 0 ? "uses a path that can't be known beforehand" : undefined;
  const danger = harmless ? undefined : (command.danger ?? unsure);
  const vague = lost.length > 0 || danger === UNKNOWN_COMMAND;
  const loss = await lossOf(command, paths, lookup);
  const itself: AccessRequest = { action: 'shell', resource, cwd };
  const own: Access = {
    ...itself,
    spellings,
    danger: danger && loss ? `${danger}, and ${loss}` : (danger ?? loss),
    changes: command.changes || lost.some(({ kind }) => kind === 'edit'),
    inShell: true,
    // A command's text leaves out its redirects, which may be the destructive part, so the whole line is approved.
    ...(loss && !danger && { approveAs: line }),
    // The same words may stand for something else in another line.
    ...(vague && { approveAs: line, hint: 'Write the command and its paths out in full.' }),
  };
  return [own, ...paths.map((path) => (path.nameOnly ? { ...path, approveAs: itself } : path))];
}

/** What a command would destroy for good, as the end of a sentence about it. `paths` are its accesses. */
async function lossOf(
  { cwd, overwrites }: TracedCommand,
  paths: readonly Access[],
  { site: { folder, unrecoverable }, follow }: PathLookup,
): Promise<string | undefined> {
  if (!unrecoverable) return undefined;
  const listed = (await Promise.all(overwrites.map((list) => list()))).flatMap((values) => values ?? []);
  const real = await Promise.all(listed.map(({ text }) => follow(posix.resolve(cwd, text))));
  const resources = [
    ...paths.filter(({ destroys }) => destroys).map(({ resource }) => resource),
    ...real.map((path) => resourceOf(folder, path)),
  ];
  // A path outside the project asks for that reason.
  const inside = [...new Set(resources)].filter((path) => !posix.isAbsolute(path) && !isFree(folder, path));
  const lost = inside.length > 0 ? await unrecoverable(inside) : [];
  if (lost.length === 0) return undefined;
  const more = lost.length > NAMES_SHOWN ? ' and more' : '';
  return `destroys what undo can't bring back: ${lost.slice(0, NAMES_SHOWN).map(quote).join(', ')}${more}`;
}
