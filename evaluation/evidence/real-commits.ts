import type { Verification } from '@kerf/schema';
import { callTool } from '@kerf/testing';
import { checkOut, git, type PublicProject, reset, type Setup, shell } from './projects.ts';
import type { Trial } from './results.ts';
import { runTurn } from './run-turn.ts';

/** A commit that changes these needs an install of its own, which a replay of its diff does not make. */
const DEPENDENCIES = /^(package(-lock)?\.json|go\.(mod|sum))$/;

export interface ReplayedCommit
  extends Pick<Verification, 'origin' | 'untested' | 'testsDropped' | 'newTests'> {
  subject: string;
  status: string;
}

export async function* realCommits(setup: Setup): AsyncIterable<Trial<ReplayedCommit>> {
  for (const project of setup.projects) {
    const root = await checkOut(project, setup);
    let installed = project.commit;
    for await (const commit of newestCommits(project, root)) {
      yield {
        project: project.name,
        id: commit,
        async run() {
          await reset(root, `${commit}^`);
          const sinceInstall = await git(root, 'diff', '--name-only', installed, 'HEAD');
          if (sinceInstall.split('\n').some((path) => DEPENDENCIES.test(path)))
            await shell(root, project.install);
          installed = `${commit}^`;
          const call = callTool('bash', { command: `git diff --binary HEAD ${commit} | git apply` });
          const { status, verification } = await runTurn(root, [call], setup.work);
          const { origin, untested, testsDropped, newTests } = verification ?? {};
          const subject = await git(root, 'log', '-1', '--format=%s', commit);
          return { subject, status, origin, untested, testsDropped, newTests };
        },
      };
    }
  }
}

/** The newest commits that touch the project's code and not its dependencies. Nothing else is asked of them. */
async function* newestCommits(project: PublicProject, root: string): AsyncIterable<string> {
  let count = 0;
  for (const commit of (await git(root, 'rev-list', '--no-merges', project.commit)).split('\n')) {
    const paths = (await git(root, 'diff', '--name-only', `${commit}^`, commit)).split('\n');
    if (!paths.some((path) => project.sources.test(path)) || paths.some((path) => DEPENDENCIES.test(path)))
      continue;
    yield commit;
    if (++count === project.realCommits) return;
  }
}
