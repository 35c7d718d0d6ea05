import { posix } from 'node:path';
import { listGlob } from '../listing.ts';
import { escapeGlob, isKnown, type Output, type Value } from '../value.ts';
import {
  type Invocation,
  orHere,
  type ProgramAnalyser,
  type ProgramAnalysers,
  readArguments,
} from './program.ts';

interface Reader {
  /** Options whose value is a file that is read, or written. */
  reads?: string;
  writes?: string;
  /** With no file, it prints some of its input's lines and nothing else. */
  filters?: boolean;
}

/** A program whose operands are files that it shows. */
function reader(known: string, { reads = '', writes = '', filters = false }: Reader = {}): ProgramAnalyser {
  return ({ args, command, state, use }) => {
    const given = readArguments(args, known);
    use('read', [...given.operands, ...given.values(reads)]);
    use('edit', given.values(writes), { destroys: true });
    command.changes ||= given.has('compress-program');
    return filters && given.operands.length === 0 && !given.has('c') ? state.input : undefined;
  };
}

/** A program that shows names and sizes, and no content. */
function lister(known: string): ProgramAnalyser {
  return ({ args, use }) => void use('name', orHere(readArguments(args, known).operands));
}

function ls({ args, command, trace, use }: Invocation): Output {
  const given = readArguments(args, 'I= w= ignore= hide= sort= format= time-style=');
  const paths = orHere(given.operands);
  use('name', paths);
  return async () => {
    if (!given.only('1 a A t r S d') || !paths.every(isKnown)) return undefined;
    if (given.has('d') || paths.length > 1) return paths;
    const names = await listGlob(
      trace.site,
      `${escapeGlob(paths[0]?.text ?? '')}/*`,
      command.cwd,
      given.has('a A'),
    );
    return names?.length === 0 ? paths : names?.map((name) => ({ text: posix.basename(name) }));
  };
}

function jq({ name, args, command, use }: Invocation): undefined {
  const isPair = (arg: Value | undefined): boolean => /^--(arg|argjson)$/.test(arg?.text ?? '');
  const rest = args.filter((_, index) => !isPair(args[index - 1]) && !isPair(args[index - 2]));
  const given = readArguments(rest, 'indent= f= from-file= o= p=');
  const files = given.operands.slice(given.has('f from-file slurpfile rawfile') ? 0 : 1);
  use('read', [...files, ...given.values('f from-file')]);
  if (given.has('i inplace in-place')) use('edit', files, { destroys: true });
  command.changes ||= name === 'yq' && given.has('s split-exp');
}

/** Programs that only read, unless an option says where to write. */
export const READERS: ProgramAnalysers = {
  ls,
  'jq yq': jq,
  'cat tac': reader('', { filters: true }),
  'head tail': reader('n= c= lines= bytes= pid=', { filters: true }),
  sort: reader('k= t= o= S= T= output= key= field-separator= files0-from= compress-program=', {
    reads: 'files0-from',
    writes: 'o output',
    filters: true,
  }),
  'rev more less zcat bzcat xzcat strings cksum md5 md5sum sha1sum sha256sum sha512sum comm cmp wc':
    reader(''),
  shasum: reader('a='),
  'cut paste join column': reader('d= f= c= b= s? delimiter= fields='),
  'nl fold fmt expand unexpand od hexdump': reader('w= s? b= t= A= N= j= n= e='),
  'base64 base32 iconv': reader('w= f= t= i? o= output=', { reads: 'i', writes: 'o output' }),
  'uniq xxd'({ name, args, state, use }) {
    const given = readArguments(args, name === 'xxd' ? 'l= s= c= g=' : 'f= s= w=');
    use('read', given.operands.slice(0, 1));
    use('edit', given.operands.slice(1), { destroys: true });
    return name === 'uniq' && args.length === 0 ? state.input : undefined;
  },
  diff({ args, use }) {
    const given = readArguments(args, 'U= C= x= I= L= label= exclude= from-file= to-file= recursive');
    const files = [...given.operands, ...given.values('from-file to-file')];
    use(given.has('q brief') ? 'name' : 'read', files, given.has('r recursive') ? { below: {} } : {});
    return undefined;
  },
  tr: ({ args, state }) =>
    /^\\n (\\0| )$/.test(args.map(({ text }) => text).join(' ')) ? state.input : undefined,
  stat: lister('c= format= printf='),
  du: lister('d= t= max-depth= exclude='),
  file: lister('m= F='),
  'realpath readlink'({ args, command, trace, use }) {
    const { operands } = readArguments(args);
    use('name', operands);
    return async () => {
      const paths = operands.map(({ text }) => posix.resolve(command.cwd, text));
      const real = paths.map(async (path) => ({ text: (await trace.site.host.realpath(path)) ?? path }));
      return operands.every(isKnown) ? Promise.all(real) : undefined;
    };
  },
  tree({ args, use }) {
    const given = readArguments(args, 'L= I= P= o=');
    use('name', orHere(given.operands));
    use('edit', given.values('o'));
    return undefined;
  },
  'test ['({ args, use }) {
    use(
      'name',
      args.filter((arg, index) => isKnown(arg) && /^-[edfrswxL]$/.test(args[index - 1]?.text ?? '')),
      { unprinted: true },
    );
    return async () => [];
  },
};
