/**
 * The commands for which `always` offers a prefix. It is a list of known tools, and not of exceptions, so that a
 * shell, an interpreter or a launcher of other programs is never among them.
 */
const WHOLE_PROGRAMS = `pytest tox jest vitest mocha ava rspec phpunit ctest tsc eslint prettier biome oxlint stylelint
  ruff mypy pyright black isort flake8 pylint rubocop gofmt golangci-lint rustfmt shellcheck clang-format`;
const SCRIPTS = 'test build lint check typecheck format install ci add remove update outdated audit';
const SUBCOMMANDS: Readonly<Record<string, string>> = {
  'npm pnpm yarn bun': SCRIPTS,
  'pip pip3': 'install download list show',
  'uv poetry': 'sync lock add remove build install',
  cargo: 'test build check clippy fmt doc bench fetch add update',
  go: 'test build vet fmt get mod',
  'mvn ./mvnw gradle ./gradlew': 'test compile verify package build check clean',
  'dotnet swift mix': 'test build restore compile format',
  'bundle composer': 'install update',
  playwright: 'test',
  git: 'add commit merge cherry-pick switch fetch pull status diff log show',
  'docker podman': 'ps images logs inspect build pull version',
  kubectl: 'get describe logs',
};
/** Their next word names a task of the project's. */
const TASK_RUNNER = /^((npm|pnpm|yarn) run|make|just) \w[\w:-]*(?= |$)/;

const PREFIXES = new Set([
  ...WHOLE_PROGRAMS.split(/\s+/),
  ...Object.entries(SUBCOMMANDS).flatMap(([programs, names]) =>
    programs.split(' ').flatMap((program) => names.split(' ').map((name) => `${program} ${name}`)),
  ),
]);

/** The words that `always` may grant in place of this one command, such as `pytest` or `npm run lint`. */
export function prefixOf(command: string): string | undefined {
  const [first = '', second] = command.split(' ', 2);
  return TASK_RUNNER.exec(command)?.[0] ?? [first, `${first} ${second}`].find((words) => PREFIXES.has(words));
}
