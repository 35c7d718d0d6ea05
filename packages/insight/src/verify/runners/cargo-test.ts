import type { Runner, TestResult } from './runner.ts';

const TARGET = /^\s+(?:Running (?:unittests )?(\S+) \((?:.*\/)?(.+)-\w+(?:\.exe)?\)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/;
const STATUSES: Readonly<Record<string, TestResult['status']>> = {
  ok: 'passed',
  FAILED: 'failed',
  ignored: 'skipped',
};

/** Stable Rust has no machine format for test results, so this reads the lines that its harness prints. */
export const cargoTest: Runner = {
  alwaysExits: true,
  pattern: /^cargo test(?!.* (-q|--quiet|--nocapture)\b)( |$)/,
  reporting: () => ({}),
  read({ output, placeOf }) {
    const messages = new Map(
      [...output.matchAll(/^---- (.+) stdout ----\n\n?(?:thread .* panicked at .*\n)?(.*)/gm)].map(
        ([, name, message]) => [name, message],
      ),
    );
    const tests: TestResult[] = [];
    let place: string | undefined;
    for (const line of output.split('\n')) {
      const target = TARGET.exec(line);
      if (target) place = placeOf(target[1] ?? '.');
      const [, name, word = ''] = RESULT.exec(line) ?? [];
      const status = STATUSES[word];
      // A test in a doc comment is named by its line, which moves.
      if (name && status && place)
        tests.push({ place, name: name.replace(/ \(line \d+\)/, ''), status, message: messages.get(name) });
    }
    return place ? { tests } : undefined;
  },
};
