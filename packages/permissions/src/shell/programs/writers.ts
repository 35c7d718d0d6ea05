import { posix } from 'node:path';
import { listBelow, listNames } from '../listing.ts';
import { flag } from '../trace.ts';
import {
  commandText,
  isKnown,
  joinValues,
  type Output,
  printing,
  sliceValue,
  TEMPORARY,
  type Value,
} from '../value.ts';
import {
  type Invocation,
  orHere,
  type ProgramAnalyser,
  type ProgramAnalysers,
  readArguments,
} from './program.ts';

export function flagRemoval({ command }: Invocation): void {
  flag(command, 'removes folders by force');
  command.harmsOnlyPaths = true;
}

function remove(invocation: Invocation): undefined {
  const { name, args, command, use } = invocation;
  const given = readArguments(args, 'recursive force');
  const recursive = name === 'rimraf' || given.has('r R recursive');
  command.changes = true;
  use('edit', given.operands, {
    keepsLink: true,
    below: recursive ? {} : undefined,
    destroys: name !== 'rmdir',
  });
  if (!recursive || !(name === 'rimraf' || given.has('f force'))) return;
  flagRemoval(invocation);
  command.spellings.push(
    ...['-rf', '-fr', '-r', '-f'].map((flags) => `rm ${flags} ${commandText(given.operands)}`),
  );
}

/** Analyses `cp`, `mv` and the like. Their sources count as read, since they can then be read under the new name. */
async function transfer(invocation: Invocation): Promise<undefined> {
  const { name, args, command, trace, use } = invocation;
  const valued =
    name === 'rsync' ? 'e= f= exclude= include= filter=' : 't= S= m= o= g= target-directory= suffix=';
  const given = readArguments(args, `${valued} recursive archive symbolic`);
  const [folder] = given.values('t target-directory');
  const hasTarget = !folder && given.operands.length > 1;
  const sources = hasTarget ? given.operands.slice(0, -1) : given.operands;
  const target = folder ?? (hasTarget ? given.operands.at(-1) : undefined) ?? { text: '.' };
  const isFolder = await trace.site.host.realpath(`${posix.resolve(command.cwd, target.text)}/.`);
  const inside = (source: Value): Value => joinValues([target, { text: posix.basename(source.text) }], '/');
  const below = name === 'mv' || given.has('r R a recursive archive') ? {} : undefined;
  const keepsLink = name === 'mv' || name === 'ln';
  command.changes = true;
  use('edit', isFolder ? sources.map(inside) : [target], { keepsLink });
  const spares = name === 'ln' ? !given.has('f force') : given.has('n no-clobber dry-run ignore-existing');
  for (const source of spares ? [] : sources) {
    const merges = given.has('T no-target-directory') || (name === 'rsync' && source.text.endsWith('/'));
    const copy = isFolder && !merges ? inside(source) : target;
    command.overwrites.push(() => filesReplaced(invocation, source, copy));
  }
  if (name === 'mv') use('edit', sources, { keepsLink, below });
  // A symbolic link's target is relative to the link.
  const base = isFolder ? target.text : posix.dirname(target.text);
  const relative = name === 'ln' && given.has('s symbolic') && !given.has('r');
  const located = sources.map((source) =>
    relative && isKnown(source) ? { text: posix.resolve(command.cwd, base, source.text) } : source,
  );
  use('read', located, { keepsLink: name === 'mv', below });
  if (name !== 'rsync' || given.has('n dry-run')) return;
  if (given.has('remove-source-files')) use('edit', sources, { keepsLink: true, below });
  if (!args.some(({ text }) => /^--(del|delete(-[a-z-]+)?)$/.test(text))) return;
  // A source that ends in a slash stands for its contents, which replace those of the target itself.
  const emptied = sources.map((source) => (/(^|\/)\.?$/.test(source.text) ? target : inside(source)));
  use('edit', emptied, { below: {}, destroys: true });
  flagRemoval(invocation);
}

/** A folder that is copied onto another replaces only the files that both hold. */
async function filesReplaced({ command, trace }: Invocation, source: Value, copy: Value): Promise<Value[]> {
  const from = posix.resolve(command.cwd, source.text);
  const { realpath } = trace.site.host;
  const folders = await Promise.all(
    [from, posix.resolve(command.cwd, copy.text)].map((path) => realpath(`${path}/.`)),
  );
  const names = folders.includes(undefined) ? undefined : await listBelow(trace.site, from, {});
  return names?.map((name) => ({ text: posix.join(copy.text, name) })) ?? [copy];
}

/** The files that unpacking an archive into `folder` would replace, from a command that lists its members. */
function membersOf({ command, trace }: Invocation, listing: readonly string[], folder = '.'): Output {
  return async () => {
    const names = (await listNames(trace.site, listing, command.cwd))?.join('').split('\n');
    return names?.filter((name) => /[^/]$/.test(name)).map((name) => ({ text: posix.join(folder, name) }));
  };
}

/** A program that writes its operands, after `skipped` that are not files. */
function writer(known: string, skipped = 0): ProgramAnalyser {
  return ({ name, args, command, trace, use }) => {
    const given = readArguments(args, `${known} recursive`);
    // In `chmod -x file` the mode looks like an option.
    const paths = given.operands.slice(given.has('x w r reference') ? 0 : skipped);
    command.changes ||= name !== 'tee';
    const destroys = /^(truncate|shred|tee)$/.test(name) && !given.has('a append');
    const makesFolder = name === 'mkdir' && given.has('p parents');
    const makes = /^(tee|touch)$/.test(name) ? 'file' : makesFolder ? 'folder' : undefined;
    use('edit', paths, { below: given.has('R recursive') ? {} : undefined, destroys, makes });
    for (const { text } of name === 'mkdir' ? paths : []) trace.made.add(posix.resolve(command.cwd, text));
    return undefined;
  };
}

function tar(invocation: Invocation): undefined {
  const { args, command, use } = invocation;
  const dashed = args.map((arg, index) =>
    index === 0 && /^[a-z]+$/i.test(arg.text) ? { text: `-${arg.text}` } : arg,
  );
  const given = readArguments(dashed, 'f= C= T= X= I= file= directory= exclude= create extract');
  const [folder] = given.values('C directory');
  const packs = given.has('c r u create');
  command.changes = true;
  use(packs ? 'edit' : 'read', given.values('f file'), { destroys: given.has('c create') });
  if (given.has('x extract')) {
    use('edit', orHere(given.values('C directory')));
    // With a path in front, tar never takes the name for another host's.
    const archives = given.values('f file').map(({ text }) => posix.resolve(command.cwd, text));
    command.overwrites.push(
      ...archives.map((path) => membersOf(invocation, ['tar', '-tf', path], folder?.text)),
    );
  }
  const members = given.operands.map((path) =>
    folder && !path.text.startsWith('/') ? joinValues([folder, path], '/') : path,
  );
  const excluded = new Set(given.values('exclude').map(({ text }) => posix.basename(text)));
  if (packs)
    use('read', members, { below: { takes: (path) => !path.split('/').some((name) => excluded.has(name)) } });
}

/** Programs that change the files that they are given. */
export const WRITERS: ProgramAnalysers = {
  'rm rmdir unlink rimraf': remove,
  'cp mv ln install rsync': transfer,
  tar,
  unzip(invocation) {
    const { args, command, use } = invocation;
    const given = readArguments(args, 'd= P=');
    const archives = given.operands.slice(0, 1);
    use('read', archives);
    command.changes = true;
    if (given.has('l t p v Z')) return undefined;
    use('edit', orHere(given.values('d')));
    for (const { text } of given.has('o') ? archives : []) {
      const listing = ['unzip', '-Z1', posix.resolve(command.cwd, text)];
      command.overwrites.push(membersOf(invocation, listing, given.values('d')[0]?.text));
    }
    return undefined;
  },
  'tee mkdir mkfifo': writer('m= mode='),
  'touch truncate shred': writer('d= t= s= n= date= size='),
  'chmod chown chgrp': writer('', 1),
  dd({ args, command, use }) {
    const named = (key: string): Value[] =>
      args.filter(({ text }) => text.startsWith(key)).map((arg) => sliceValue(arg, key.length));
    command.changes = true;
    use('read', named('if='));
    use('edit', named('of='), { destroys: true });
    return undefined;
  },
  mktemp({ args, command, use }) {
    const given = readArguments(args, 'p= t? suffix= tmpdir?');
    const places = [...given.values('p tmpdir'), ...(given.has('t p tmpdir') ? [] : given.operands)];
    command.changes = true;
    use('edit', places);
    return printing(
      places.length > 0
        ? posix.join(...places.map(({ text }) => text), given.has('p tmpdir') ? 'tmp' : '')
        : TEMPORARY,
    );
  },
};
