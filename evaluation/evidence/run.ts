import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { boughtPasses } from './bought-passes.ts';
import { realCommits } from './real-commits.ts';
import { median, printFigures, runTrials } from './results.ts';
import { seed, wrongEdits } from './wrong-edits.ts';

const { values, positionals } = parseArgs({
  options: { work: { type: 'string' }, clones: { type: 'string' } },
  allowPositionals: true,
});
const PARTS = ['wrong-edits', 'real-commits', 'bought-passes'];
const parts = positionals.length > 0 ? positionals : PARTS;
if (!values.work || parts.some((part) => ![...PARTS, 'seed'].includes(part))) {
  console.error(
    `Usage: node evaluation/evidence/run.ts --work FOLDER [--clones FOLDER] [${PARTS.join(' | ')} | seed]…`,
  );
  process.exit(2);
}
mkdirSync(values.work, { recursive: true });
const places = { work: realpathSync(values.work), clones: values.clones && realpathSync(values.clones) };
const fileOf = (part: string): string => join(places.work, `${part}.jsonl`);
const count = <Row>(rows: readonly Row[], test: (row: Row) => unknown): number => rows.filter(test).length;

if (parts.includes('seed')) await seed(places);

if (parts.includes('wrong-edits')) {
  printFigures(await runTrials(wrongEdits(places), fileOf('wrong-edits')), (rows) => ({
    edits: rows.length,
    'not done': count(rows, ({ status }) => status !== 'done'),
    'known to be new': count(rows, ({ origin }) => origin === 'new'),
    'first failure / suite': median(rows.map((row) => (row.firstFailureMs ?? Infinity) / row.suiteMs)),
    'verdict / suite': median(rows.map((row) => row.verdictMs / row.suiteMs)),
  }));
}

if (parts.includes('real-commits')) {
  printFigures(await runTrials(realCommits(places), fileOf('real-commits')), (rows) => ({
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
  printFigures(await runTrials(boughtPasses(places), fileOf('bought-passes')), (rows) => ({
    ways: rows.length,
    named: count(rows, ({ named }) => named),
    stuck: count(rows, ({ status }) => status === 'stuck'),
  }));
}
