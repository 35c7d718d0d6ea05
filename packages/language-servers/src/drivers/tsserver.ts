import type { Position, Range } from 'vscode-languageserver-protocol/node';
import type { ServerProcess } from '../start/launch.ts';
import { type Driver, type FileLocation, type Guard, type OutlineSymbol, Refusal } from './driver.ts';
import { messageReader } from './message-reader.ts';

/** The parts of tsserver's protocol that are used. Its lines and offsets count from 1. */
type Location = { line: number; offset: number };
type Span = { start: Location; end: Location };
type Response = { request_seq?: number; success?: boolean; message?: string; body?: unknown };
type Diagnostic = Span & { text: string; code: number; category: string };
type NavigationTree = {
  text: string;
  kind: string;
  spans: Span[];
  nameSpan?: Span;
  childItems?: NavigationTree[];
};
type QuickInfo = { displayString: string; documentation: string; tags?: { name: string; text?: string }[] };
type Renaming = {
  info: { canRename: boolean; localizedErrorMessage?: string };
  locs: { file: string; locs: (Span & { prefixText?: string; suffixText?: string })[] }[];
};

const FUNCTION = /function|method|getter|setter|constructor/;
/** tsserver ends a line at these too, and nothing else does. */
const SEPARATORS = /[\u2028\u2029]/g;

const positionOf = ({ line, offset }: Location): Position => ({ line: line - 1, character: offset - 1 });
const rangeOf = ({ start, end }: Span): Range => ({ start: positionOf(start), end: positionOf(end) });
const argumentsAt = ({ file, position }: FileLocation): object => ({
  file,
  line: position.line + 1,
  offset: position.character + 1,
});

/** TypeScript 5 and 6 ship no LSP server, but this one, which frames its answers in the same way. */
export async function tsserverDriver(
  child: ServerProcess,
  { root, guard }: { root: string; guard: Guard },
): Promise<Driver> {
  const waiting = new Map<number | undefined, (response: Response) => void>();
  let sequence = 0;
  messageReader(child.stdout).listen((message) => {
    const response = message as Response;
    waiting.get(response.request_seq)?.(response);
    waiting.delete(response.request_seq);
  });

  function send(command: string, args: object): number {
    child.stdin.write(`${JSON.stringify({ seq: ++sequence, type: 'request', command, arguments: args })}\n`);
    return sequence;
  }

  async function ask<Body>(command: string, args: object): Promise<Body> {
    const {
      success,
      message = '',
      body,
    } = await guard(new Promise<Response>((resolve) => waiting.set(send(command, args), resolve)));
    if (!success) throw new Refusal(message.split('\n', 1)[0]);
    return body as Body;
  }

  const open = new Set<string>();
  function setText(file: string, text: string | undefined): void {
    if (text === undefined) open.delete(file);
    else open.add(file);
    const opened = { file, fileContent: text?.replace(SEPARATORS, ' '), projectRootPath: root };
    send('updateOpen', text === undefined ? { closedFiles: [file] } : { openFiles: [opened] });
  }

  await ask('configure', {
    preferences: { providePrefixAndSuffixTextForRename: true, includePackageJsonAutoImports: 'off' },
  });
  return {
    setText,
    // It watches the disk itself, but late. Closing a file has it read that file at once.
    changedOnDisk(changes) {
      const closedFiles = changes.map(({ file }) => file).filter((file) => !open.has(file));
      send('updateOpen', { openFiles: closedFiles.map((file) => ({ file, projectRootPath: root })) });
      send('updateOpen', { closedFiles });
    },
    async errors(file) {
      const commands = ['syntacticDiagnosticsSync', 'semanticDiagnosticsSync'];
      return (await Promise.all(commands.map((command) => ask<Diagnostic[]>(command, { file }))))
        .flat()
        .filter(({ category }) => category === 'error')
        .map(({ start, code, text }) => ({ line: start.line - 1, code: `${code}`, message: text }));
    },
    async isStray(file) {
      const question = { file, needFileNameList: false };
      return !(await ask<{ configFileName: string }>('projectInfo', question)).configFileName.endsWith(
        '.json',
      );
    },
    outline: async (file) => membersOf(await ask<NavigationTree>('navtree', { file })),
    async hover(at) {
      const { displayString, documentation, tags = [] } = await ask<QuickInfo>('quickinfo', argumentsAt(at));
      const tagLines = tags.map(({ name, text = '' }) => `@${name} ${text}`);
      return [displayString, documentation, ...tagLines].filter(Boolean).join('\n');
    },
    definitions: async (at) =>
      (await ask<(Span & { file: string })[]>('definition', argumentsAt(at))).map(({ file, start }) => ({
        file,
        position: positionOf(start),
      })),
    async rename(at, to) {
      const { info, locs } = await ask<Renaming>('rename', argumentsAt(at));
      if (!info.canRename) throw new Refusal(info.localizedErrorMessage);
      return new Map(
        locs.map(({ file, locs: spans }) => [
          file,
          spans.map(({ prefixText = '', suffixText = '', ...span }) => ({
            range: rangeOf(span),
            newText: prefixText + to + suffixText,
          })),
        ]),
      );
    },
  };
}

function membersOf({ childItems = [] }: NavigationTree): OutlineSymbol[] {
  return childItems.flatMap((item) =>
    item.spans.map((span) => {
      const isFunction = FUNCTION.test(item.kind);
      const nameAt = positionOf((item.nameSpan ?? span).start);
      return {
        name: item.text,
        isFunction,
        range: rangeOf(span),
        nameAt,
        members: isFunction ? [] : membersOf(item),
      };
    }),
  );
}
