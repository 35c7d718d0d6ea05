// Runs the command from a checkout, in the caller's folder, and bundles it first when a source is newer.
import { spawnSync } from 'node:child_process';
import { globSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = dirname(import.meta.dirname);
const bin = join(root, 'packages/cli/dist/kerf.js');

function modifiedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const builtAt = modifiedAt(bin);
const sources = globSync(['pnpm-lock.yaml', 'packages/cli/{,launcher/}*.{ts,json}', 'packages/*/src/**'], {
  cwd: root,
});
if (sources.some((source) => modifiedAt(join(root, source)) > builtAt)) {
  console.error('Building kerf…');
  // Stdout is the command's own, so the build prints to stderr.
  const build = spawnSync('pnpm', ['--silent', '--filter', '@kerf/ui', '--filter', '@kerf/cli', 'build'], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
  if (build.status !== 0) {
    console.error(`The build failed. ${build.error?.message ?? 'See its output above.'}`);
    process.exit(1);
  }
}

// The project's commands must find their own node and tsc, and not those that pnpm put first for this script.
const ours = join(root, 'node_modules');
process.env.PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.startsWith(ours))
  .join(delimiter);
process.chdir(process.env.INIT_CWD ?? process.cwd());
process.env.PWD = process.cwd();
await import(pathToFileURL(bin).href);
