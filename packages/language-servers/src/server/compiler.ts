import { posix } from 'node:path';
import { isWithin } from '@kerf/sandbox/files';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { newErrors, unlessRefused } from '../check/new-errors.ts';
import { type FileLocation, Refusal } from '../drivers/driver.ts';
import type { Compiler, SourcePlace, TextReplacement } from '../types.ts';
import type { ServerPlan } from './connect.ts';
import type { Texts } from './documents.ts';
import { isInPythonEnvironment } from './python-environment.ts';
import type { Server, Session } from './server.ts';

export function compilerOf(server: Server, plan: ServerPlan, texts: Texts = new Map()): Compiler {
  const run: Server['run'] = (job) => server.run(job, () => texts);
  return {
    definitions: (place) =>
      run(async (session) => {
        const found = await session.driver.definitions(await locate(session, place)).catch(unlessRefused([]));
        return found.map(({ file, position }) => ({
          path: pathOf(session, file),
          line: position.line + 1,
          column: position.character + 1,
        }));
      }),
    describe: (place) =>
      run(async (session) =>
        session.driver.hover(await locate(session, place)).catch(unlessRefused(undefined)),
      ),
    rename: (place, to, files) =>
      run((session) => rename(session, place, to, files)).catch((error) => {
        if (error instanceof Refusal) return error.message;
        throw error;
      }),
    newErrors: (changes, files) =>
      run(async (session) => {
        const paths = [...changes.map(({ path }) => path), ...ownAmong(session, files)];
        const { errors } = await newErrors(session, changes, paths);
        return errors.map(({ path, line, message }) => ({ path, line, message }));
      }),
    isInDependencies: async (word) => plan.language.name !== 'python' || isInPythonEnvironment(plan, word),
    withTexts: (others) => compilerOf(server, plan, new Map([...texts, ...others])),
  };
}

async function rename(
  session: Session,
  place: SourcePlace,
  to: string,
  files: readonly string[],
): Promise<Map<string, TextReplacement[]>> {
  const { driver, documents } = session;
  // An open file has its project loaded, so the rename reaches tests that have a configuration of their own.
  await documents.open(ownAmong(session, files));
  const replacements = new Map<string, TextReplacement[]>();
  for (const [file, edits] of await driver.rename(await locate(session, place), to)) {
    const path = pathOf(session, file);
    const text = documents.textOf(path);
    if (text === undefined)
      throw new Refusal(`It would change ${path}, which is not among the project's files.`);
    const document = TextDocument.create(file, '', 0, text);
    replacements.set(
      path,
      edits.map(({ range, newText }) => ({
        start: document.offsetAt(range.start),
        end: document.offsetAt(range.end),
        text: newText,
      })),
    );
  }
  return replacements;
}

function ownAmong(session: Session, paths: readonly string[]): string[] {
  const own = new Set(session.files());
  return paths.filter((path) => own.has(path));
}

async function locate(
  { workspace, documents }: Session,
  { path, line, column, fileText }: SourcePlace,
): Promise<FileLocation> {
  if (fileText === undefined) await documents.open([path]);
  else documents.show(new Map([[path, fileText]]));
  return { file: posix.join(workspace.root, path), position: { line: line - 1, character: column - 1 } };
}

function pathOf({ workspace: { root } }: Session, file: string): string {
  return file.startsWith('/') && isWithin(root, file) ? posix.relative(root, file) : file;
}
