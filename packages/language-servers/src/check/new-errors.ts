import { posix } from 'node:path';
import type { Finding } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { type CompilerError, Refusal } from '../drivers/driver.ts';
import type { Texts } from '../server/documents.ts';
import type { Session } from '../server/server.ts';
import type { TextChange } from '../types.ts';
import { addedErrors, type Checked, linesOf } from './compare-errors.ts';
import { importsOfRemoved } from './removed-modules.ts';

const MAX_MESSAGE_CHARS = 400;
const ABSENT: Checked = { text: '', errors: [] };

/** A new file is on disk already, so an empty text stands for its absence. */
export function textsBefore(changes: readonly TextChange[]): Texts {
  return new Map(changes.map(({ path, before }) => [path, before ?? '']));
}

export function textsAfter(changes: readonly TextChange[]): Texts {
  return new Map(changes.map(({ path, after }) => [path, after]));
}

export interface PlacedError extends Required<Pick<Finding, 'path' | 'line' | 'message'>> {
  /** The same wherever its line moves. */
  key: string;
}

export interface NewError extends PlacedError {
  code: string;
  /** Whether the changes wrote its line. Otherwise they broke a line that was fine. */
  isInNewLine: boolean;
}

export interface CheckResult {
  errors: NewError[];
  /** Every error, old or new, of each file that was checked. */
  present: Map<string, PlacedError[]>;
}

/**
 * The errors that the changes make in `paths`. Only the files that have errors are checked again with the earlier
 * texts, so both sides see the same state of everything else, and no baseline can go stale. `reported` has the
 * keys of errors that an earlier check found new.
 */
export async function newErrors(
  session: Session,
  changes: readonly TextChange[],
  paths: readonly string[],
  reported?: ReadonlySet<string>,
): Promise<CheckResult> {
  const { documents } = session;
  documents.show(textsAfter(changes));
  const after = await check(session, await documents.open([...new Set(paths)]));
  const failing = [...after].filter(([, { errors }]) => errors.length > 0);
  const created = new Set(changes.filter(({ before }) => before === undefined).map(({ path }) => path));
  const importsRemoved = importsOfRemoved(changes);
  /** Whether the server missed a removed file among the earlier texts, and so missed old errors. */
  let isBlind = false;
  async function checkBefore(files: readonly string[]): Promise<Map<string, Checked>> {
    const existed = files.filter((path) => !created.has(path));
    if (existed.length > 0) documents.show(textsBefore(changes));
    const checked = await check(session, existed);
    for (const [path, { text, errors }] of checked) {
      isBlind ||= errors.some(importsRemoved);
      checked.set(path, { text, errors: errors.filter((error) => !importsRemoved(error)) });
    }
    return checked;
  }
  const before = await checkBefore(failing.map(([path]) => path));
  const added = failing.flatMap(([path, checked]) => {
    const old = before.get(path) ?? ABSENT;
    const oldLines = new Set(linesOf(old));
    const lines = linesOf(checked);
    const wasReported = (error: CompilerError): boolean => reported?.has(keyOf(error, lines)) === true;
    return addedErrors(old, checked, wasReported).map((error) => ({
      path,
      error,
      source: lines[error.line],
      key: keyOf(error, lines),
      isInNewLine: !oldLines.has(lines[error.line] ?? ''),
    }));
  });

  // Code that has moved from another of the changed files takes its errors along.
  const removed = changes.filter(({ after }) => after === undefined);
  const mayHaveMoved =
    changes.length > 1 && added.some(({ isInNewLine }) => isInNewLine || removed.length > 0);
  const sources = await checkBefore(mayHaveMoved ? changes.map(({ path }) => path) : []);
  const gone = [...sources].flatMap(([path, old]) => {
    const lines = linesOf(old);
    return addedErrors(after.get(path) ?? ABSENT, old).map((error) => keyOf(error, lines));
  });
  const unclaimed = Map.groupBy(gone, (key) => key);
  const movedLines = new Set(removed.flatMap(({ before = '' }) => linesOf({ text: before, errors: [] })));
  const isSurelyNew = ({ error, source = '', isInNewLine }: (typeof added)[number]): boolean =>
    importsRemoved(error) || (isInNewLine && !movedLines.has(source));
  return {
    errors: added
      .filter((each) => !isBlind || isSurelyNew(each))
      .filter(({ key }) => !unclaimed.get(key)?.pop())
      .map(({ path, error, key, isInNewLine }) => ({
        ...placed(path, error, key),
        code: error.code,
        isInNewLine,
      })),
    present: new Map(
      [...after].map(([path, checked]) => {
        const lines = linesOf(checked);
        return [path, checked.errors.map((error) => placed(path, error, keyOf(error, lines)))];
      }),
    ),
  };
}

function keyOf({ code, message, line }: CompilerError, lines: readonly string[]): string {
  return JSON.stringify([code, message, lines[line]]);
}

/**
 * Leaves out the errors in new lines of a file that no configuration includes, such as a test that `tsconfig.json`
 * excludes. The server does not know its globals or its aliases, and the project's build never checks it.
 */
export async function withoutGuesses(
  { workspace, driver, documents }: Session,
  changes: readonly TextChange[],
  errors: readonly NewError[],
): Promise<NewError[]> {
  const paths = new Set(errors.filter(({ isInNewLine }) => isInNewLine).map(({ path }) => path));
  if (paths.size > 0) documents.show(textsAfter(changes));
  const strays = new Set<string>();
  for (const path of paths)
    if (await driver.isStray(posix.join(workspace.root, path)).catch(unlessRefused(false))) strays.add(path);
  return errors.filter(({ path, isInNewLine }) => !(isInNewLine && strays.has(path)));
}

async function check(
  { workspace, language, driver, documents }: Session,
  paths: readonly string[],
): Promise<Map<string, Checked>> {
  const checks = paths.map(async (path): Promise<[string, Checked]> => {
    const all = await driver.errors(posix.join(workspace.root, path)).catch(unlessRefused([]));
    const errors = all.filter(({ message }) => !language.falseErrors?.test(message));
    return [path, { text: documents.textOf(path) ?? '', errors }];
  });
  return new Map(await Promise.all(checks));
}

/** A server refuses to speak of a file that is in no project, for one. That is no failure of the server. */
export function unlessRefused<Value>(fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Refusal) return fallback;
    throw error;
  };
}

function placed(path: string, error: CompilerError, key: string): PlacedError {
  return { path, line: error.line + 1, message: messageFor(error), key };
}

function messageFor({ message }: CompilerError): string {
  return `Compiler error: ${cutText(message.replace(/\s+/g, ' ').trim(), MAX_MESSAGE_CHARS)}`;
}
