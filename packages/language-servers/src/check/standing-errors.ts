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
import { newErrors, type PlacedError, withoutGuesses } from './new-errors.ts';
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
  /** The errors that stood when this was last asked. */
  stood: readonly PlacedError[];
  /** Each edited file's text before its first edit. */
  firstTexts: Texts;
  /** And after its last. */
  lastTexts: Texts;
}

/** The same errors twice: as the server words them, and as they may be shown. */
interface Standing {
  errors: PlacedError[];
  findings: Finding[];
}

export const NONE_STANDING: Standing = { errors: [], findings: [] };

/**
 * The errors that the whole change has added, in the files where one was reported and in those that it changed. Those
 * that an earlier change left come after them, marked `existing`.
 */
export async function standingErrors(
  server: Server,
  change: FinishedChange,
  known: Known,
): Promise<Standing> {
  const { reported, stood, firstTexts, mayRead } = known;
  const suspects = [...known.suspects, ...stood.map(({ path }) => path)];
  const changes = await textChanges(server, change, firstTexts);
  const edited = changes.map(({ path }) => path).filter((path) => firstTexts.has(path));
  const unchecked = await changedByCommands(change, changes, known);
  if (suspects.length + edited.length + unchecked.length === 0) return NONE_STANDING;
  const judge = (): Promise<Standing> =>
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
      const left = [...found.present.values()]
        .flat()
        .filter(
          (error) =>
            stood.some(({ path, key }) => path === error.path && key === error.key) &&
            !faults.some(({ path, line }) => path === error.path && line === error.line),
        );
      const all = [...faults, ...left];
      const findings = await findingsOf(session, all, mayRead);
      return {
        errors: all,
        findings: findings.map((each, index) => (index < faults.length ? each : { ...each, existing: true })),
      };
    });
  const first = await judge();
  if (first.findings.every(({ existing }) => existing)) return first;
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
  for await (const group of dependentsOf(session, paths, await changedNames(session, changes))) {
    all.push(...group);
    if (all.length >= MAX_UNEDITED) break;
  }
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
