// Measures how `kerf run --attempts 4` chooses, with a scripted model. docs/evaluation.md has the method.
// After `pnpm build`: node evaluation/attempts.ts [given | written | none]…
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callTool, runKerf, startModelServer } from '@kerf/testing';
import { execa } from 'execa';

const ATTEMPTS = 4;
const PATTERNS = 2 ** ATTEMPTS;
/** Where the test that tells right from wrong is, and how many times each pattern of right and wrong is dealt. */
const ROUNDS = { given: 2, written: 2, none: 1 };
type Setting = keyof typeof ROUNDS;

/** A wrong attempt is the reference patch with this one slip. */
const SLIPS: Record<string, [right: string, wrong: string]> = {
  'fix-page': ['(number - 1) * size', 'number - 1'],
  'fix-search-case': ['words.toLowerCase()', 'words'],
  'fix-sort-mutates': ['toSorted((a, b) => a.year - b.year)', 'toSorted()'],
  'add-fine-cap': ['Math.min(500', 'Math.min(50'],
  'add-renew': ['addDays(loan.due, 14)', 'loan.due + 14'],
  'fix-median': [']) / 2', ']) // 2'],
  'error-division': ['if entries else 0', 'if entries else None'],
  'fix-blank-lines': ['if line.strip()', 'if line'],
  'add-total-bytes': ['sum(entry', 'max(entry'],
  'fix-retry': ['await work()', 'work().then()'],
  'add-hours': ['h: 3_600_000', 'h: 360_000'],
  'add-queue-size': ['this.jobs.length;', 'this.jobs.size;'],
};

interface Task {
  id: string;
  task: string;
  dir: string;
  check: string;
  checkFiles: string;
}

const here = import.meta.dirname;
const read = (...path: string[]): string => readFileSync(join(here, ...path), 'utf8');
const tasks = read('tasks.jsonl')
  .trim()
  .split('\n')
  .map((line): Task => JSON.parse(line))
  .filter(({ id }) => id in SLIPS);

/** The task's hidden check, as a test that the project's own runner finds. */
function testOf({ check, checkFiles }: Task): { path: string; text: string } {
  if (check.startsWith('python')) {
    const body = read(checkFiles, 'check.py').replace(/^(?=.)/gm, '        ');
    const text = `import unittest\n\nclass Task(unittest.TestCase):\n    def test_task(self):\n${body}`;
    return { path: 'tests/test_task.py', text };
  }
  const [imports, body] = read(checkFiles, 'check.mjs').replace("'./src", "'../src").split('\n\n');
  const text = `import test from 'node:test';\n${imports}\n\ntest('task', async () => {\n${body}});\n`;
  return { path: 'test/task.test.js', text };
}

function commandOf(task: Task, setting: Setting, isRight: boolean): string {
  const [right, wrong] = SLIPS[task.id] as [string, string];
  const reference = read(`fixtures/patches/${task.id}.patch`);
  const patch = isRight ? reference : reference.replace(/^\+.*/gm, (line) => line.replace(right, wrong));
  const { path, text } = testOf(task);
  const addTest = isRight && setting === 'written' ? `cat >${path} <<'END'\n${text}END` : '';
  return `git apply <<'END'\n${patch}END\n${addTest}`;
}

/** Bit n of `pattern` says whether attempt n is right. */
async function trial(
  task: Task,
  setting: Setting,
  pattern: number,
): Promise<'solved' | 'wrong' | 'unchanged'> {
  const home = mkdtempSync(join(tmpdir(), 'kerf-attempts-'));
  const cwd = join(home, 'project');
  const server = await startModelServer(({ body, messages }) =>
    messages.some(({ role }) => role === 'tool')
      ? 'Done.'
      : callTool('bash', { command: commandOf(task, setting, body.model === 'right') }),
  );
  try {
    cpSync(join(here, task.dir), cwd, { recursive: true });
    const { path, text } = testOf(task);
    if (setting === 'given') writeFileSync(join(cwd, path), text);
    const commit =
      'git init -q && git add -A && git -c user.name=a -c user.email=a@localhost commit -qm start';
    await execa('sh', ['-c', commit], { cwd });
    const models = Array.from(
      { length: ATTEMPTS },
      (_, n) => `--model=openai/${(pattern >> n) & 1 ? 'right' : 'wrong'}`,
    );
    const env = { ...server.env, HOME: home, KERF_DATA_DIR: join(home, 'data') };
    const { stdout } = await runKerf(['run', task.task, '--json', ...models], { cwd, env });
    const { applied, attempts, summary } = JSON.parse(String(stdout).split('\n').at(-1) ?? '');
    if (!attempts?.every(({ patchFile }: { patchFile?: string }) => patchFile))
      throw new Error(`An attempt at ${task.id} made no change: ${summary}`);

    cpSync(join(here, task.checkFiles), cwd, { recursive: true });
    const { failed } = await execa('sh', ['-c', task.check], { cwd, reject: false });
    if (!failed && pattern === 0) throw new Error(`The slip in ${task.id} passes its check.`);
    return failed ? (applied ? 'wrong' : 'unchanged') : 'solved';
  } finally {
    await server.dispose();
    rmSync(home, { recursive: true, force: true });
  }
}

const named = process.argv.slice(2);
for (const setting of (named.length > 0 ? named : Object.keys(ROUNDS)) as Setting[]) {
  if (!(setting in ROUNDS)) throw new Error(`Name any of ${Object.keys(ROUNDS).join(', ')}.`);
  const counts = { solved: 0, wrong: 0, unchanged: 0 };
  const runs = ROUNDS[setting] * PATTERNS;
  for (let run = 0; run < runs; run++) {
    const [task, pattern] = [tasks[run % tasks.length] as Task, run % PATTERNS];
    const outcome = await trial(task, setting, pattern);
    counts[outcome]++;
    console.error(`${setting} ${task.id} ${pattern.toString(2).padStart(ATTEMPTS, '0')} ${outcome}`);
  }
  const share = ((100 * counts.solved) / runs).toFixed(1);
  console.log(
    `${setting}: ${counts.solved} of ${runs} solved (${share}%), ${counts.wrong} with a wrong change applied, ${counts.unchanged} unchanged`,
  );
}
