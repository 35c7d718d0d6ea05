import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '@kerf/schema';
import type { Texts } from '../server/documents.ts';
import type { Server, Session } from '../server/server.ts';
import type { CheckedEdit, TextChange } from '../types.ts';
import { changedNames } from './changed-names.ts';
import { dependentsOf } from './dependents.ts';
import { findingsOf } from './findings.ts';
import { type CheckResult, newErrors, type PlacedError, textsBefore, withoutGuesses } from './new-errors.ts';
import { type FinishedChange, NONE_STANDING, standingErrors } from './standing-errors.ts';

const MAX_FINDINGS = 10;
const OUTER_RINGS_MS = 3000;
/** How long the end of a change waits for a server that is still busy. */
const SETTLE_MS = 30_000;

/** The checks of one server's edits, and what they have reported. */
export interface EditChecker {
  /** Gives what is found before `timeUp`. What comes later goes to `lateReports`. */
  check(edit: Omit<CheckedEdit, 'workspace'>, timeUp: Promise<unknown>): Promise<Finding[]>;
  lateReports(): string[];
  standingErrors(change: FinishedChange): Promise<Finding[]>;
}

/** The edits that came while the server was busy. They are checked as one, so a patch is judged as a whole. */
interface Batch {
  changes: Map<string, TextChange>;
  /** A list for each edit that is still waiting. The last gets the findings. */
  takers: Set<Finding[]>;
  done: Promise<void>;
}

export function editChecker(server: Server): EditChecker {
  let next: Batch | undefined;
  let last: Promise<void> = Promise.resolve();
  let late: { text: string; errors: Finding[] }[] = [];
  let lateCount = 0;
  /** The files in which errors were reported, and each edited file's texts, since the last change that ended clean. */
  const suspects = new Set<string>();
  const reported = new Set<string>();
  const firstTexts = new Map<string, string | undefined>();
  const lastTexts = new Map<string, string | undefined>();
  let stood: PlacedError[] = [];
  let mayRead: CheckedEdit['mayRead'];

  function startBatch(): Batch {
    const changes = new Map<string, TextChange>();
    const takers: Batch['takers'] = new Set();
    async function run(): Promise<void> {
      // The edits of one patch arrive together, each after a few promises.
      await new Promise(setImmediate);
      const begin = (): Texts => {
        next = undefined;
        return textsBefore([...changes.values()]);
      };
      await server.run(async (session) => {
        for await (const result of checkChanges(session, [...changes.values()]))
          deliver(await findingsOf(session, result.errors, mayRead), result);
      }, begin);
    }
    function deliver(findings: Finding[], { errors, present }: CheckResult): void {
      for (const { path } of findings) suspects.add(path);
      for (const { key, isInNewLine } of errors) if (isInNewLine) reported.add(key);
      const stands = ({ path, message }: Finding): boolean =>
        present.get(path)?.some((error) => error.message === message) !== false;
      late = late.filter((report) => report.errors.some(stands));
      const taker = [...takers].at(-1);
      if (taker) taker.push(...findings);
      else if (findings.length > 0)
        late.push({ errors, text: lateText(++lateCount, [...changes.keys()], findings) });
    }
    // A server that fails has said so, and must not fail the edit.
    last = run().catch(() => {});
    return { changes, takers, done: last };
  }

  return {
    async check(edit, timeUp) {
      next ??= startBatch();
      const { changes, takers, done } = next;
      const { path } = edit;
      mayRead = edit.mayRead;
      changes.set(path, { ...edit, before: (changes.get(path) ?? edit).before });
      if (!firstTexts.has(path)) firstTexts.set(path, edit.before);
      lastTexts.set(path, edit.after);
      const found: Finding[] = [];
      takers.add(found);
      await Promise.race([done, timeUp]);
      takers.delete(found);
      return capped(found);
    },
    lateReports: () => late.map(({ text }) => text),
    async standingErrors(change) {
      await Promise.race([last, sleep(SETTLE_MS, undefined, { ref: false })]);
      const known = { suspects: [...suspects], reported, stood, firstTexts, lastTexts, mayRead };
      const { errors, findings } = await standingErrors(server, change, known).catch(() => NONE_STANDING);
      stood = errors;
      late = [];
      if (findings.some(({ existing }) => !existing)) return findings;
      suspects.clear();
      reported.clear();
      firstTexts.clear();
      lastTexts.clear();
      return findings;
    },
  };
}

/**
 * Checks ever larger rings of files, so that a slow server still has something for the edit's own result. It stops
 * once there are more errors than are listed, or the next edit has been kept waiting long enough.
 */
async function* checkChanges(session: Session, changes: readonly TextChange[]): AsyncGenerator<CheckResult> {
  const paths = changes.map(({ path }) => path);
  const dependents = dependentsOf(session, paths, await changedNames(session, changes));
  let [errorCount, checkedCount, deadline] = [0, -paths.length, Number.POSITIVE_INFINITY];
  for await (const ring of ringsOf(paths, dependents)) {
    const found = await newErrors(session, changes, ring);
    const errors = await withoutGuesses(session, changes, found.errors);
    yield { ...found, errors };
    errorCount += errors.length;
    checkedCount += ring.length;
    // However slow the server is, the nearest three are checked.
    if (checkedCount >= 3) deadline = Math.min(deadline, performance.now() + OUTER_RINGS_MS);
    if (errorCount > MAX_FINDINGS || performance.now() > deadline) return;
  }
}

/** No dependent is looked for until the rings before it are checked. */
async function* ringsOf(paths: string[], dependents: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  yield paths;
  let size = 1;
  for await (const group of dependents) for (; group.length > 0; size *= 2) yield group.splice(0, size);
}

function capped(findings: readonly Finding[]): Finding[] {
  const rest = findings.slice(MAX_FINDINGS);
  const more = rest[0] && {
    path: rest[0].path,
    message: `Not listed: at least ${rest.length} more compiler errors.`,
  };
  return [...findings.slice(0, MAX_FINDINGS), ...(more ? [more] : [])];
}

/** The number tells a report from an earlier one with the same errors. */
function lateText(number: number, edited: readonly string[], findings: readonly Finding[]): string {
  const lines = capped(findings).map(
    ({ path, line, message }) => `${path}${line ? `:${line}` : ''}: ${message}`,
  );
  return [`Type check ${number}, of your earlier edit of ${edited.join(', ')}, reports:`, ...lines].join(
    '\n',
  );
}
