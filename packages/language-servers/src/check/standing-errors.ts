import { decodeText } from '@kerf/sandbox/files';
import type { Finding } from '@kerf/schema';
import { readTexts, type Texts } from '../server/documents.ts';
import type { Server } from '../server/server.ts';
import { isOf } from '../start/catalogue.ts';
import type { CheckedEdit, LanguageServers, TextChange } from '../types.ts';
import { findingsOf } from './findings.ts';
import { newErrors, withoutGuesses } from './new-errors.ts';
import { likelyFaults } from './python-leniency.ts';

export type FinishedChange = Parameters<LanguageServers['standingErrors']>[0];

/** What the checks of a change's edits have learnt. */
interface Known extends Pick<CheckedEdit, 'mayRead'> {
  /** The files in which errors were reported. */
  suspects: readonly string[];
  /** Each edited file's text before its first edit. */
  firstTexts: Texts;
}

/** The errors that the whole change has added, in the files where one was reported and in those that it edited. */
export async function standingErrors(
  server: Server,
  change: FinishedChange,
  known: Known,
): Promise<Finding[]> {
  const { suspects, firstTexts, mayRead } = known;
  const now = await server.run((session) => newErrors(session, [], suspects));
  if (![...now.present.values()].some((errors) => errors.length > 0)) return [];
  const changes = await textChanges(server, change, firstTexts);
  // What a command has generated or copied is not the model's to mend.
  const own = changes.filter(({ path, before }) => before !== undefined || firstTexts.has(path));
  const paths = [...suspects, ...own.map(({ path }) => path)];
  const judge = (): Promise<Finding[]> =>
    server.run(async (session) => {
      const found = await newErrors(session, changes, paths);
      const errors = await withoutGuesses(session, changes, found.errors);
      const isPython = session.language.name === 'python';
      const faults = isPython ? await likelyFaults(session, errors, change.isTested === true) : errors;
      return findingsOf(session, faults, mayRead);
    });
  if ((await judge()).length === 0) return [];
  // The server has not seen what was installed or generated in ignored folders since it started.
  server.restart();
  return judge();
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
