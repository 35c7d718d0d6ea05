import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ChangeToVerify, Workspace } from '@kerf/sandbox';
import { PROJECT_ENVIRONMENT, shellQuote } from '@kerf/sandbox/processes';
import { createRedactor, redactorOf, redactText } from '@kerf/sandbox/secrets';
import type { Authorization, Authorize } from '@kerf/schema';
import type { PlannedCheck } from '../project/project.ts';
import { runShell } from './run-shell.ts';
import { prepareReporting } from './runners/reporting.ts';
import { failuresIn, type TestResult } from './runners/runner.ts';

const NOT_FOUND = 127;
export const NO_TESTS = 'The test command found no tests.';
const STALLED = 'The tests fell silent after this failure, and were stopped.';

/** How pytest, Vitest, Jest and `node --test` say that there was nothing to run. */
const FOUND_NO_TESTS =
  /^=* ?(no tests ran|\d+ deselected) in |^No test files found|^No tests found|^[#ℹ] tests 0$/m;
/** Go and Cargo say it of each part. */
const PART_WITHOUT_TESTS = /^\?\s.*\[no test files\]$|^running 0 tests$/m;
const PART_WITH_TESTS = /^(ok|FAIL)\s|^running [1-9]\d* tests?$/m;
/** These change how much a runner prints, or whether it goes on after a failure, and not what it runs. */
const HARMLESS_FLAGS =
  /^(-q|-v+|-B|--quiet|--verbose|--tb=\w+|-count=1|--no-fail-fast|--fail-at-end|--continue)$/;
/** Left to itself, pytest runs no test at all when one file can't be imported. */
const STOPPED_EARLY = /Interrupted: \d+ errors? during collection/;
const TAKES_SUCH_FLAGS = /^(pytest|go test|cargo test|(\S+\/)?(mvn|gradle)w?) /;

/** Where checks run: the project's root, or a copy of it. */
export interface CheckSite {
  workspace: Workspace;
  root: string;
  hasFile(path: string): boolean;
  /** Shell source that runs before each command. */
  setup?: string;
  /** What is left of the time that all commands share. Each run takes its own time off. */
  budget: { totalMs: number; leftMs: number };
  authorize?: Authorize;
  onCommand?: ChangeToVerify['onCommand'];
  onFailure?: ChangeToVerify['onFailure'];
  skip?: AbortSignal;
  signal?: AbortSignal;
}

export interface CheckRun {
  status: 'passed' | 'failed' | 'not-installed' | 'not-run';
  /** Why it did not run, or not to its end. */
  detail?: string;
  output: string;
  /** Each test's result, where the runner reported them. */
  tests?: TestResult[];
  /** Absent for a command that Kerf did not run itself. */
  elapsedMs?: number;
  /** It was cut short because its time was up. */
  timedOut?: boolean;
  /** It was cut short because it fell silent after a failed test. Later tests may not have run. */
  stalled?: boolean;
}

export interface RunOptions {
  /** Set for a run beyond the check's own, in words that follow the command. */
  purpose?: string;
  /** Runs the command exactly as the model did, so that their outputs compare. */
  withoutReport?: boolean;
  /** A failed test often leaves a server open, which keeps its runner alive for good. This ends such a run. */
  stopIfStalled?: boolean;
}

/** Why no further command can run at a site, if none can. */
function whyStopped({ skip, budget }: CheckSite): string | undefined {
  if (skip?.aborted) return 'The checks were skipped.';
  return budget.leftMs > 0 ? undefined : `The checks used up their ${budget.totalMs / 1000} s.`;
}

export async function runCheck(
  site: CheckSite,
  check: PlannedCheck,
  { purpose, withoutReport, stopIfStalled }: RunOptions = {},
): Promise<CheckRun> {
  const { kind, command, directory } = check;
  const { workspace, budget, skip, signal } = site;
  if (!whyStopped(site)) site.onCommand?.({ command, directory, ...(purpose && { purpose }) });
  const cwd = posix.join(site.root, directory);
  const decision = whyStopped(site) ? undefined : await authorizeCheck(site, command, cwd);
  const detail = whyStopped(site) ?? (decision?.allowed === false && whyRefused(decision.reason, command));
  if (detail) return { status: 'not-run', detail, output: '' };

  const folder = `${workspace.scratch}/check-${randomUUID()}`;
  await using _folder = { [Symbol.asyncDispose]: () => workspace.remove(folder, { recursive: true }) };
  const reporting =
    kind === 'test' && !withoutReport ? await prepareReporting(site, check, folder) : undefined;
  const script = [
    PROJECT_ENVIRONMENT,
    // A copy has no environment of its own, and uses that of the folder that it was made from.
    `_kerf_root=${shellQuote(workspace.root)}`,
    `cd ${shellQuote(posix.join(workspace.root, directory))} 2>/dev/null && _kerf_use_project`,
    `cd ${shellQuote(cwd)} || exit`,
    // One test file that can't be imported would otherwise stop all the others.
    `export PYTEST_ADDOPTS="\${PYTEST_ADDOPTS-} --continue-on-collection-errors"`,
    site.setup ?? '',
    reporting?.script ?? command,
  ];
  // Python leaves no bytecode in the tree, and no test runner waits for changes.
  const quiet: Record<string, string> =
    kind === 'build' ? { PYTHONPYCACHEPREFIX: folder } : { PYTHONDONTWRITEBYTECODE: '1', CI: '1' };
  const report = workspace.confinement?.watch();
  const started = performance.now();
  const { exitCode, stdout, timedOut, stalled } = await runShell(workspace, script.join('\n'), {
    cwd,
    env: { NO_COLOR: '1', ...quiet },
    skip,
    signal,
    timeoutMs: budget.leftMs,
    shouldStop:
      stopIfStalled && reporting && !reporting.runner.alwaysExits
        ? async (output) => failuresIn((await reporting.read(output))?.tests).length > 0
        : undefined,
  }).catch((error: unknown) => {
    report?.({ exitCode: undefined, output: '' });
    throw error;
  });
  const elapsedMs = performance.now() - started;
  budget.leftMs = timedOut ? 0 : budget.leftMs - elapsedMs;

  const redactor = createRedactor((decision?.allowed && decision.context?.secretValues) || []);
  const clean = (text: string): string =>
    redactText(redactorOf(workspace), redactText(redactor, stripVTControlCharacters(text))).replace(
      /\r\n?/g,
      '\n',
    );
  const printed = clean(stdout);
  const results = await reporting?.read(printed);
  const output = results?.output === undefined ? printed : clean(results.output);
  const tests = results?.tests.map((test) => ({ ...test, name: clean(test.name) }));
  const { explanation, runAgain } = report?.({ exitCode, output }) ?? {};
  if (runAgain && exitCode !== 0 && !timedOut)
    return runCheck(site, check, { purpose, withoutReport, stopIfStalled });
  if (timedOut)
    return { status: 'not-run', detail: whyStopped(site), output, elapsedMs, timedOut: !skip?.aborted };
  if (stalled) {
    // Node prints the errors only at the end, which never came.
    const errors = failuresIn(tests).map(
      ({ place, name, message = '' }) => `${place}: ${name}\n${clean(message)}`,
    );
    return { status: 'failed', output: [output, ...errors, STALLED].join('\n'), elapsedMs, tests, stalled };
  }
  // A `conftest.py` or a `TestMain` can set the exit code to 0 over a failed test.
  const isMasked = reporting?.runner.canMaskFailure && failuresIn(tests).length > 0;
  const run = judgeRun(
    kind,
    exitCode || Number(isMasked ?? 0),
    explanation ? `${output}\n${explanation}` : output,
  );
  return { ...run, elapsedMs, tests: run.detail === NO_TESTS ? [] : tests };
}

/** Interprets the exit code and output of a check. */
function judgeRun(kind: PlannedCheck['kind'], exitCode: number, output: string): CheckRun {
  if (kind === 'test' && ranNoTests(exitCode, output)) return { status: 'not-run', detail: NO_TESTS, output };
  if (exitCode === 0) return { status: 'passed', output };
  const tool = missingTool(output.slice(-2000), exitCode);
  if (tool) return { status: 'not-installed', detail: `${tool} is not installed.`, output: '' };
  return {
    status: 'failed',
    output: output.trim() || `It ended with code ${exitCode}, and printed nothing.`,
  };
}

function ranNoTests(exitCode: number, output: string): boolean {
  if (exitCode === 0 && PART_WITHOUT_TESTS.test(output)) return !PART_WITH_TESTS.test(output);
  // A script may run several suites, of which only one is empty.
  return (
    FOUND_NO_TESTS.test(output) && !/\b[1-9]\d* (passed|failed|errors?)\b|^[#ℹ] tests [1-9]/m.test(output)
  );
}

async function authorizeCheck(
  site: CheckSite,
  command: string,
  cwd: string,
): Promise<Authorization | undefined> {
  return site.authorize?.({
    callID: `verify_${randomUUID()}`,
    tool: 'verify',
    input: { command },
    traits: { readOnly: false, untrusted: false, outbound: site.workspace.network !== false },
    requests: [{ action: 'shell', resource: command, cwd }],
    preview: async () => ({ command }),
    signal: site.signal,
  });
}

function whyRefused(reason: string, command: string): string {
  const rule = JSON.stringify({ action: 'shell', resource: command, effect: 'allow' });
  const cause = reason.replace(/ (Feedback:|Go on without it|Do not try it).*/s, '');
  const way = /is denied by/.test(cause) ? 'change that rule' : `approve it (--yes) or add the rule ${rule}`;
  return `${cause} To allow it, ${way}.`;
}

/** A missing script of the project's own, such as `./build.sh`, is a failure and not a missing tool. */
function missingTool(ending: string, exitCode: number): string | undefined {
  const module = /^\S*python[\d.]*: No module named (\w+)$/m.exec(ending)?.[1];
  if (module) return module;
  if (exitCode !== NOT_FOUND && !/Error 127$|ELIFECYCLE|exit code 127/m.test(ending)) return undefined;
  return /: ([\w.+-]+): (?:(?:command )?not found|No such file or directory)$/m.exec(ending)?.[1];
}

type CommandRun = NonNullable<ChangeToVerify['commandsRun']>[number];

/** Equivalent spellings of a command, each with its canonical form. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/ 2>&1$/, ''],
  [/^(npm|pnpm|yarn) run /, '$1 '],
  [/^((uv|poetry) run |(\.\/)?\.?venv\/bin\/)?(python3? -m )?pytest\b/, 'pytest'],
];

/**
 * Gives the result of a check that was already run on the files as they are. Only the check's whole command, in
 * its own folder, counts. Any other command may have changed a file, and so voids the results before it.
 */
export function alreadyRun(
  commands: readonly CommandRun[],
  checks: readonly PlannedCheck[],
  root: string,
): (check: PlannedCheck) => CheckRun | undefined {
  const isRunOf = (check: PlannedCheck, { command, cwd }: CommandRun): boolean =>
    cwd === posix.resolve(root, check.directory) && normalized(command) === normalized(check.command);
  const lastOther = commands.findLastIndex((run) => !checks.some((check) => isRunOf(check, run)));
  const current = commands.slice(lastOther + 1);

  return (check) => {
    const run = current.findLast((each) => isRunOf(check, each));
    if (!run) return undefined;
    if (run.exitCode === 0) return judgeRun(check.kind, 0, run.output ?? '');
    // A failure is compared with the old code's, which takes all of its output, printed with the same flags.
    const isComparable =
      respelled(run.command) === respelled(check.command) && !STOPPED_EARLY.test(run.output ?? '');
    return isComparable && run.output !== undefined
      ? judgeRun(check.kind, run.exitCode, run.output)
      : undefined;
  };
}

function respelled(command: string): string {
  return SPELLINGS.reduce((text, [spelling, usual]) => text.replace(spelling, usual), command.trim());
}

function normalized(command: string): string {
  const text = respelled(command);
  if (!TAKES_SUCH_FLAGS.test(text)) return text;
  return text
    .split(' ')
    .filter((word) => !HARMLESS_FLAGS.test(word))
    .join(' ');
}
