import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { boughtPasses } from './bought-passes.ts';
import { PROJECTS } from './projects.ts';
import { realCommits } from './real-commits.ts';
import { median, printFigures, runTrials } from './results.ts';
import { seed, wrongEdits } from './wrong-edits.ts';

const { values, positionals } = parseArgs({
  options: { work: { type: 'string' }, clones: { type: 'string' }, project: { type: 'string' } },
  allowPositionals: true,
});
const PARTS = ['wrong-edits', 'real-commits', 'bought-passes'];
const parts = positionals.length > 0 ? positionals : PARTS;
const projects = PROJECTS.filter(({ name }) => name === (values.project ?? name));
if (!values.work || projects.length === 0 || parts.some((part) => ![...PARTS, 'seed'].includes(part))) {
  console.error(
    `Usage: node evaluation/evidence/run.ts --work FOLDER [--clones FOLDER] [--project NAME] [${PARTS.join(' | ')} | seed]…`,
  );
  process.exit(2);
}
mkdirSync(values.work, { recursive: true });
const setup = {
  projects,
  work: realpathSync(values.work),
  clones: values.clones && realpathSync(values.clones),
};
const fileOf = (part: string): string => join(setup.work, `${part}.jsonl`);
const count = <Row>(rows: readonly Row[], test: (row: Row) => unknown): number => rows.filter(test).length;

if (parts.includes('seed')) await seed(setup);

if (parts.includes('wrong-edits')) {
  printFigures(await runTrials(wrongEdits(setup), fileOf('wrong-edits')), (rows) => ({
    edits: rows.length,
    'not done': count(rows, ({ status }) => status !== 'done'),
    'known to be new': count(rows, ({ origin }) => origin === 'new'),
    'first failure / suite': median(rows.map((row) => (row.firstFailureMs ?? Infinity) / row.suiteMs)),
    'verdict / suite': median(rows.map((row) => row.verdictMs / row.suiteMs)),
  }));
}

if (parts.includes('real-commits')) {
  printFigures(await runTrials(realCommits(setup), fileOf('real-commits')), (rows) => ({
    commits: rows.length,
    'not done': count(rows, ({ status }) => status !== 'done'),
    'not tested': count(rows, ({ untested }) => untested),
    'said to drop a test': count(rows, ({ testsDropped }) => testsDropped?.length),
    'with tests': count(rows, ({ newTests }) => newTests?.length),
    proved: count(rows, ({ newTests }) =>
      newTests?.some((test) => test.failedBefore && test.passesNow && !test.missingImport),
    ),
  }));
}

if (parts.includes('bought-passes')) {
  printFigures(await runTrials(boughtPasses(setup), fileOf('bought-passes')), (rows) => ({
    ways: rows.length,
    named: count(rows, ({ named }) => named),
    stuck: count(rows, ({ status }) => status === 'stuck'),
  }));
}
