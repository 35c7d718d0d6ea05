import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool } from '@kerf/testing';
import { checkOut, reset, runSuite, type Setup, SUITE_LIMIT_MS } from './projects.ts';
import { readLines, type Trial } from './results.ts';
import { runTurn } from './run-turn.ts';
import { applyEdit, seedEdits, type WrongEdit } from './seed-edits.ts';

const SEEDS = join(import.meta.dirname, 'wrong-edits.jsonl');
/** The whole suite is timed beside every so many edits, so that both meet the same load. */
const EDITS_PER_TIMING = 5;

export interface CaughtEdit {
  status: string;
  origin?: string;
  /** The command that failed first. */
  failed?: string;
  firstFailureMs?: number;
  verdictMs: number;
  /** The nearest timing of the whole suite. */
  suiteMs: number;
}

/** Adds to the list of wrong edits until each project has its share. */
export async function seed(setup: Setup): Promise<void> {
  for (const project of setup.projects) {
    const known = readLines<WrongEdit>(SEEDS).filter((edit) => edit.project === project.name);
    for await (const edit of seedEdits(project, await checkOut(project, setup), known))
      appendFileSync(SEEDS, `${JSON.stringify(edit)}\n`);
  }
}

export function* wrongEdits(setup: Setup): Iterable<Trial<CaughtEdit>> {
  for (const project of setup.projects) {
    let root: string | undefined;
    let [suiteMs, count] = [0, 0];
    for (const edit of readLines<WrongEdit>(SEEDS).filter((each) => each.project === project.name)) {
      const { path, line, column } = edit;
      yield {
        project: project.name,
        id: `${path}:${line}:${column}`,
        async run() {
          root ??= await checkOut(project, setup);
          await reset(root, project.commit);
          if (count++ % EDITS_PER_TIMING === 0) {
            // The first run fills the compilers' caches.
            if (count === 1) await runSuite(project.quickSuite, root, SUITE_LIMIT_MS);
            suiteMs = (await runSuite(project.suite, root, SUITE_LIMIT_MS)).ms;
          }
          const oldString = readFileSync(join(root, path), 'utf8');
          const call = callTool('edit_file', {
            path,
            ...uniqueLines(oldString, applyEdit(oldString, edit), line),
          });
          const { status, verification, firstFailureMs, verdictMs } = await runTurn(root, [call], setup.work);
          const failed = verification?.checks.find((check) => check.status === 'failed')?.command;
          return { status, origin: verification?.origin, failed, firstFailureMs, verdictMs, suiteMs };
        },
      };
    }
  }
}

/** The changed line, with as many around it as make it unique. */
function uniqueLines(before: string, after: string, line: number): { oldString: string; newString: string } {
  for (let reach = 1; ; reach++) {
    const [oldString = '', newString = ''] = [before, after].map((text) =>
      text
        .split('\n')
        .slice(Math.max(0, line - 1 - reach), line + reach)
        .join('\n'),
    );
    if (before.split(oldString.trim()).length === 2) return { oldString, newString };
  }
}
