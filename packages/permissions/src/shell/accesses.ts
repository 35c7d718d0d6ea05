import { posix } from 'node:path';
import type { AccessRequest } from '@kerf/schema';
import { parse } from 'unbash';
import type { Access } from '../access.ts';
import type { Site } from '../call-accesses.ts';
import { isFree, linkFollower } from '../folder.ts';
import { type PathLookup, pathAccesses } from './path-accesses.ts';
import type { ShellState } from './state.ts';
import { flag, record, TooLarge, type Trace, type TracedCommand, UNKNOWN_COMMAND } from './trace.ts';
import { UNKNOWN_OUTPUT } from './value.ts';
import { walk } from './walk.ts';

const MAX_STEPS = 50_000;

/** Each command that a line could run, and each path that they would read or write. */
export async function shellAccesses(request: AccessRequest, site: Site): Promise<Access[]> {
  const line = request.resource;
  const cwd = posix.resolve(site.folder.root, request.cwd ?? '.');
  const lookup: PathLookup = { site, follow: linkFollower(site.host) };
  const accesses: Access[][] = [];
  for (const command of await traceLine(line, cwd, site)) {
    accesses.push(await accessesOf(command, { action: 'shell', resource: line, cwd }, lookup));
  }
  // A rule that tightens may also name the line as a whole, as `curl * | sh` does.
  const first = accesses[0]?.[0];
  if (first) first.spellings = [...(first.spellings ?? []), line.trim()];
  return accesses.flat();
}

async function traceLine(line: string, cwd: string, site: Site): Promise<TracedCommand[]> {
  let left = MAX_STEPS;
  const trace: Trace = {
    site,
    commands: [],
    made: new Set(),
    uncalled: new Map(),
    spend(steps) {
      left -= steps;
      if (left < 0) throw new TooLarge();
    },
    walk: (node, state) => walk(node, state, trace),
    walkText: (script, state) => walk(parse(script), state, trace),
  };
  const state: ShellState = {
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
    left = 1;
    flag(record(trace, '', cwd), 'is too large or too deeply nested to judge');
  }
  return trace.commands;
}

async function accessesOf(
  command: TracedCommand,
  line: AccessRequest,
  lookup: PathLookup,
): Promise<Access[]> {
  const { cwd, spellings, uses } = command;
  const resource = command.text || line.resource;
  const lists = await Promise.all(uses.map((use) => pathAccesses(use, cwd, lookup)));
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
  const itself: AccessRequest = { action: 'shell', resource, cwd };
  const own: Access = {
    ...itself,
    spellings,
    danger,
    changes: command.changes || lost.some(({ kind }) => kind === 'edit'),
    inShell: true,
    // The same words may stand for something else in another line.
    ...(vague && { approveAs: line, hint: 'Write the command and its paths out in full.' }),
  };
  return [own, ...paths.map((path) => (path.nameOnly ? { ...path, approveAs: itself } : path))];
}
