import { posix } from 'node:path';
import type { Finding } from '@kerf/schema';
import { cutText } from '@kerf/schema/text';
import { type CompilerError, Refusal } from '../drivers/driver.ts';
import type { Texts } from '../server/documents.ts';
import type { Session } from '../server/server.ts';
import type { TextChange } from '../types.ts';
import { addedErrors, type Checked } from './compare-errors.ts';

const MAX_MESSAGE_CHARS = 400;

/** A new file is on disk already, so an empty text stands for its absence. */
export function textsBefore(changes: readonly TextChange[]): Texts {
  return new Map(changes.map(({ path, before }) => [path, before ?? '']));
}

export function textsAfter(changes: readonly TextChange[]): Texts {
  return new Map(changes.map(({ path, after }) => [path, after]));
}

export interface CheckResult {
  findings: Finding[];
  /** Every error, old or new, of each file that was checked. */
  present: Map<string, string[]>;
}

/**
 * The errors that the changes make in `paths`. Only the files that have errors are checked again with the earlier
 * texts, so both sides see the same state of everything else, and no baseline can go stale.
 */
export async function newErrors(
  session: Session,
  changes: readonly TextChange[],
  paths: readonly string[],
): Promise<CheckResult> {
  const { documents } = session;
  documents.show(textsAfter(changes));
  const after = await check(session, await documents.open([...new Set(paths)]));
  const failing = [...after].filter(([, { errors }]) => errors.length > 0);
  const created = new Set(changes.filter(({ before }) => before === undefined).map(({ path }) => path));
  const existed = failing.map(([path]) => path).filter((path) => !created.has(path));
  if (existed.length > 0) documents.show(textsBefore(changes));
  const before = await check(session, existed);
  return {
    findings: failing.flatMap(([path, checked]) =>
      addedErrors(before.get(path) ?? { text: '', errors: [] }, checked).map((error) => ({
        path,
        line: error.line + 1,
        message: messageFor(error),
      })),
    ),
    present: new Map([...after].map(([path, { errors }]) => [path, errors.map(messageFor)])),
  };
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

function messageFor({ message }: CompilerError): string {
  return `Compiler error: ${cutText(message.replace(/\s+/g, ' ').trim(), MAX_MESSAGE_CHARS)}`;
}
