import { cargoTest } from './cargo-test.ts';
import { goTest } from './go-test.ts';
import { pytest } from './pytest.ts';
import type { Runner } from './runner.ts';
import { jest, nodeTest, vitest } from './script-runners.ts';

const RUNNERS = [vitest, jest, nodeTest, pytest, goTest, cargoTest];
const MAX_SCRIPT_DEPTH = 4;
const RUNS_SCRIPT = /^(npm|pnpm|yarn|bun(?= run)) (?:run )?([\w:.-]+)(.*)$/;
/** Variables, and programs that only start the rest of the line. */
const PREFIX = /^((?!NODE_OPTIONS=)\w+=\S* |(cross-env|npx|pnpm exec|c8|nyc|uv run|poetry run) )*/;
/** With any of these, the runner's folder, output or exit code may not be the command's. */
const NOT_PLAIN = /[;|<>`#\n]|\$\(|(?<!&)&(?!&)|(^|&& *)cd /;

export interface FoundRunner {
  runner: Runner;
  /** What goes between the command and more arguments for the runner. Absent when they would not reach it. */
  separator?: string;
}

/** The one test runner that a command starts, directly or through the `scripts` of its `package.json`. */
export function findRunner(
  command: string,
  scripts: Readonly<Record<string, unknown>>,
  depth = 0,
): FoundRunner | undefined {
  if (NOT_PLAIN.test(command) || depth > MAX_SCRIPT_DEPTH) return undefined;
  const steps = command.split('&&').map((step) => step.trim().replace(PREFIX, ''));
  const found = steps.flatMap((step, index): FoundRunner[] => {
    const inner = runnerOfStep(step, scripts, depth);
    return inner ? [index === steps.length - 1 ? inner : { runner: inner.runner }] : [];
  });
  return found.length === 1 ? found[0] : undefined;
}

function runnerOfStep(
  step: string,
  scripts: Readonly<Record<string, unknown>>,
  depth: number,
): FoundRunner | undefined {
  const [, manager, name = '', rest = ''] = RUNS_SCRIPT.exec(step) ?? [];
  const script = scripts[name];
  if (typeof script !== 'string') {
    // Jest is often run under a Node flag, which does not disturb its report.
    const plain = step.replace(/^NODE_OPTIONS=("[^"]*"|'[^']*'|\S*) (?=(npx )?(jest|vitest))(npx )?/, '');
    const runner = RUNNERS.find(({ pattern }) => pattern.test(plain));
    return runner && { runner, separator: / --( |$)/.test(step) ? undefined : ' ' };
  }
  const inner = findRunner(script, scripts, depth + 1);
  if (inner?.separator === undefined) return inner;
  const own = manager === 'npm' && !/ --( |$)/.test(rest) ? ' --' : '';
  return { ...inner, separator: own + inner.separator };
}
