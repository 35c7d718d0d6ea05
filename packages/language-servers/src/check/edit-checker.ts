import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '@kerf/schema';
import { readTexts, type Texts } from '../server/documents.ts';
import type { Server, Session } from '../server/server.ts';
import { isOf } from '../start/catalogue.ts';
import type { LanguageServers, TextChange } from '../types.ts';
import { changedNames } from './changed-names.ts';
import { dependentsOf } from './dependents.ts';
import { type CheckResult, newErrors, textsBefore } from './new-errors.ts';

const MAX_FINDINGS = 10;
const FIRST_RING = 2;
const OUTER_RINGS_MS = 3000;
/** How long the end of a change waits for a server that is still busy. */
const SETTLE_MS = 30_000;

type FinishedChange = Parameters<LanguageServers['standingErrors']>[0];

/** The checks of one server's edits, and what they have reported. */
export interface EditChecker {
  /** Gives what is found before `timeUp`. What comes later goes to `lateReports`. */
  check(edit: TextChange, timeUp: Promise<unknown>): Promise<Finding[]>;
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
  let late: { text: string; findings: Finding[] }[] = [];
  let lateCount = 0;
  /** The files in which errors were reported, and each edited file's first text, since the last change that ended clean. */
  const suspects = new Set<string>();
  const firstTexts = new Map<string, string | undefined>();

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
        for await (const result of checkChanges(session, [...changes.values()])) deliver(result);
      }, begin);
    }
    function deliver({ findings, present }: CheckResult): void {
      for (const { path } of findings) suspects.add(path);
      const stands = ({ path, message }: Finding): boolean => present.get(path)?.includes(message) !== false;
      late = late.filter((report) => report.findings.some(stands));
      const taker = [...takers].at(-1);
      if (taker) taker.push(...findings);
      else if (findings.length > 0)
        late.push({ findings, text: lateText(++lateCount, [...changes.keys()], findings) });
    }
    // A server that fails has said so, and must not fail the edit.
    last = run().catch(() => {});
    return { changes, takers, done: last };
  }

  async function standing({ workspace, files, copyBefore }: FinishedChange): Promise<Finding[]> {
    const places = [...suspects];
    const now = await server.run((session) => newErrors(session, [], places));
    if (![...now.present.values()].some((errors) => errors.length > 0)) return [];
    const paths = files.filter((path) => isOf(server.language, path));
    const copy = await copyBefore?.();
    const after = await readTexts(workspace, paths);
    const copied = await readTexts(workspace, copy ? paths.map((path) => `${copy}/${path}`) : []);
    const changes = paths
      .filter((path) => copy || firstTexts.has(path))
      .map((path) => ({
        path,
        before: copy ? copied.get(`${copy}/${path}`) : firstTexts.get(path),
        after: after.get(path),
      }));
    const judge = async (): Promise<Finding[]> =>
      (
        await server.run((session) =>
          newErrors(session, changes, [...places, ...changes.map(({ path }) => path)]),
        )
      ).findings;
    if ((await judge()).length === 0) return [];
    // The server has not seen what was installed or generated in ignored folders since it started.
    server.restart();
    return judge();
  }

  return {
    async check(edit, timeUp) {
      next ??= startBatch();
      const { changes, takers, done } = next;
      const { path } = edit;
      changes.set(path, { ...edit, before: (changes.get(path) ?? edit).before });
      if (!firstTexts.has(path)) firstTexts.set(path, edit.before);
      const found: Finding[] = [];
      takers.add(found);
      await Promise.race([done, timeUp]);
      takers.delete(found);
      return capped(found);
    },
    lateReports: () => late.map(({ text }) => text),
    async standingErrors(change) {
      await Promise.race([last, sleep(SETTLE_MS, undefined, { ref: false })]);
      const findings = suspects.size > 0 ? await standing(change).catch(() => []) : [];
      late = [];
      if (findings.length > 0) return findings;
      suspects.clear();
      firstTexts.clear();
      return [];
    },
  };
}

/**
 * Checks ever larger rings of files, so that a slow server still has something for the edit's own result. It stops
 * once there are more errors than are listed, or the next edit has been kept waiting long enough.
 */
async function* checkChanges(session: Session, changes: readonly TextChange[]): AsyncGenerator<CheckResult> {
  const paths = changes.map(({ path }) => path);
  const dependents = await dependentsOf(session, paths, await changedNames(session, changes));
  let ring = [...paths, ...dependents.splice(0, FIRST_RING)];
  let [errorCount, deadline] = [0, Number.POSITIVE_INFINITY];
  for (let size = FIRST_RING * 2; ring.length > 0; size *= 2) {
    const result = await newErrors(session, changes, ring);
    yield result;
    errorCount += result.findings.length;
    deadline = Math.min(deadline, performance.now() + OUTER_RINGS_MS);
    if (errorCount > MAX_FINDINGS || performance.now() > deadline) return;
    ring = dependents.splice(0, size);
  }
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
