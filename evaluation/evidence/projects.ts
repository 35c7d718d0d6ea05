import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

export interface PublicProject {
  name: string;
  url: string;
  commit: string;
  install: string;
  /** Runs every test, with no result taken from a cache. */
  suite: string;
  /** Fails when the suite does, but sooner. */
  quickSuite: string;
  /** The code that wrong edits are made in, and that a replayed commit must touch. */
  sources: RegExp;
  wrongEdits: number;
  realCommits: number;
}

export const PROJECTS: readonly PublicProject[] = [
  {
    name: 'boltons',
    url: 'https://github.com/mahmoud/boltons',
    commit: '967864f89791509f9eb36b22b4579d36b72a6df2',
    install:
      'echo .venv >> .git/info/exclude; python3 -m venv .venv && .venv/bin/pip install -q pytest==8.4.2 -e .',
    suite: 'PYTHONDONTWRITEBYTECODE=1 .venv/bin/python -m pytest',
    quickSuite: 'PYTHONDONTWRITEBYTECODE=1 .venv/bin/python -m pytest -x',
    sources: /^boltons\/.*\.py$/,
    wrongEdits: 65,
    realCommits: 28,
  },
  {
    name: 'orb',
    url: 'https://github.com/paulmach/orb',
    commit: '97bd21c03fe766694b5f79d789bcbf69644ae4f3',
    install: 'go mod download',
    suite: 'go test -count=1 ./...',
    quickSuite: 'go test "./$(dirname "$(git diff --name-only)")" && go test ./...',
    sources: /(?<!_test|\.pb)\.go$/,
    wrongEdits: 65,
    realCommits: 18,
  },
  {
    name: 'koa',
    url: 'https://github.com/koajs/koa',
    commit: 'e0ba8ef39d27fe5dae5492f9fe753d155124f994',
    install: 'npm ci --ignore-scripts --no-audit --no-fund --prefer-offline && npm run build',
    suite: 'npm test',
    quickSuite: 'node --test --test-isolation=none --test-force-exit',
    sources: /^lib\/.*\.js$/,
    wrongEdits: 20,
    realCommits: 4,
  },
];

export interface Setup {
  /** The projects to run. */
  projects: readonly PublicProject[];
  /** Where the checkouts go. */
  work: string;
  /** A folder with a clone of each project under its name. Without it they come from their public addresses. */
  clones?: string;
}

/** The projects' commands get the Node that runs this script. */
export const PATH: string = `${dirname(process.execPath)}:${process.env.PATH}`;

export async function shell(cwd: string, command: string): Promise<string> {
  return (await execa('sh', ['-c', command], { cwd, env: { PATH } })).stdout;
}

export async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await execa('git', args, { cwd })).stdout;
}

/** Puts a checkout at a commit, and leaves what is installed. */
export async function reset(root: string, commit: string): Promise<void> {
  await git(root, 'checkout', '-qf', '--detach', commit);
  await git(root, 'clean', '-qfd');
}

/** An installed checkout of the pinned commit. */
export async function checkOut(project: PublicProject, { work, clones }: Setup): Promise<string> {
  const root = join(work, project.name);
  if (!existsSync(root))
    await git(work, 'clone', '-q', clones ? join(clones, project.name) : project.url, root);
  await reset(root, project.commit);
  await shell(root, project.install);
  return root;
}

export const SUITE_LIMIT_MS = 600_000;

export interface SuiteRun {
  outcome: 'passed' | 'failed' | 'timed-out';
  ms: number;
}

/** Runs the whole suite, without Kerf. */
export async function runSuite(suite: string, cwd: string, limitMs: number): Promise<SuiteRun> {
  // `timeout` ends the whole process group, so no looping test is left behind.
  const args = ['-s', 'KILL', String(limitMs / 1000), 'sh', '-c', suite];
  const { exitCode, durationMs: ms } = await execa('timeout', args, {
    cwd,
    env: { PATH },
    stdio: 'ignore',
    reject: false,
  });
  return { outcome: exitCode === 0 ? 'passed' : ms >= limitMs ? 'timed-out' : 'failed', ms };
}
