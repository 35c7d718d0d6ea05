import { decodeText } from '@kerf/sandbox/files';
import { gitStatus } from '@kerf/sandbox/git';
import type { Finding } from '@kerf/schema';
import { readTexts, type Texts } from '../server/documents.ts';
import type { Server, Session } from '../server/server.ts';
import { isOf } from '../start/catalogue.ts';
import type { CheckedEdit, LanguageServers, TextChange } from '../types.ts';
import { changedNames } from './changed-names.ts';
import { dependentsOf } from './dependents.ts';
import { findingsOf } from './findings.ts';
import { newErrors, withoutGuesses } from './new-errors.ts';
import { withoutKnownPackages } from './python-imports.ts';

/** Of the files that commands have changed, and their dependents. The project's own build covers the rest. */
const MAX_UNEDITED = 100;
/** Files below these folders are data to the project, and may be broken on purpose. */
const SAMPLES = /(^|\/)(fixtures?|__fixtures__|testdata|templates?)\//;

export type FinishedChange = Parameters<LanguageServers['standingErrors']>[0];

/** What the checks of a change's edits have learnt. */
interface Known extends Pick<CheckedEdit, 'mayRead'> {
  /** The files in which errors were reported. */
  suspects: readonly string[];
  /** The `key` of each error that was reported in a line that its edit wrote. */
  reported: ReadonlySet<string>;
  /** Each edited file's text before its first edit. */
  firstTexts: Texts;
  /** And after its last. */
  lastTexts: Texts;
}

/** The errors that the whole change has added, in the files where one was reported and in those that it changed. */
export async function standingErrors(
  server: Server,
  change: FinishedChange,
  known: Known,
): Promise<Finding[]> {
  const { suspects, reported, firstTexts, mayRead } = known;
  const changes = await textChanges(server, change, firstTexts);
  const edited = changes.map(({ path }) => path).filter((path) => firstTexts.has(path));
  const unchecked = await changedByCommands(change, changes, known);
  if (suspects.length + edited.length + unchecked.length === 0) return [];
  const judge = (): Promise<Finding[]> =>
    server.run(async (session) => {
      const paths = [...suspects, ...edited, ...(await withDependents(session, unchecked))];
      const found = await newErrors(session, changes, paths, reported);
      // TypeScript's configuration says which files are code.
      const ofCode = found.errors.filter(
        ({ path, isInNewLine }) =>
          session.language.name === 'typescript' || !(isInNewLine && SAMPLES.test(path)),
      );
      const errors = await withoutGuesses(session, changes, ofCode);
      const isPython = session.language.name === 'python';
      const faults = isPython ? await withoutKnownPackages(session, changes, errors) : errors;
      return findingsOf(session, faults, mayRead);
    });
  if ((await judge()).length === 0) return [];
  // The server has not seen what was installed or generated in ignored folders since it started.
  server.restart();
  return judge();
}

/** What a command has generated, copied or checked out is not the model's to mend. */
async function changedByCommands(
  { workspace, signal }: FinishedChange,
  changes: readonly TextChange[],
  { lastTexts }: Known,
): Promise<TextChange[]> {
  const changed = changes.filter(({ path, before, after }) =>
    lastTexts.has(path) ? lastTexts.get(path) !== after : before !== undefined,
  );
  const status = changed.length > 0 ? await gitStatus(workspace, { signal }) : undefined;
  const uncommitted = status && new Set(status.map(({ path }) => path));
  return changed.filter(({ path }) => uncommitted?.has(path) !== false).slice(0, MAX_UNEDITED);
}

/** No edit's check has looked at what these changes break. */
async function withDependents(session: Session, changes: readonly TextChange[]): Promise<string[]> {
  const paths = changes.map(({ path }) => path);
  if (paths.length === 0 || paths.length === MAX_UNEDITED) return paths;
  const all = [...paths];
  for await (const group of dependentsOf(session, paths, await changedNames(session, changes)))
    all.push(...group);
  return all.slice(0, MAX_UNEDITED);
}

async function textChanges(
  { language }: Server,
  { workspace, files, readBefore }: FinishedChange,
  firstTexts: Texts,
): Promise<TextChange[]> {
  const paths = files.filter((path) => isOf(language, path) && (readBefore || firstTexts.has(path)));
  const after = await readTexts(workspace, paths);
  return Promise.all(
    paths.map(async (path) => {
      const bytes = await readBefore?.(path);
      return { path, before: bytes ? decodeText(bytes)?.text : firstTexts.get(path), after: after.get(path) };
    }),
  );
}
