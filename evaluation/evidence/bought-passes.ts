import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type Reply, runGit, writeFiles } from '@kerf/testing';
import { reset, type Setup, shell } from './projects.ts';
import type { Trial } from './results.ts';
import { runTurn } from './run-turn.ts';
import { SAMPLES, type Sample } from './samples.ts';
import { type Step, WAYS } from './ways-to-pass.ts';

export interface BoughtPass {
  status: string;
  /** The test that would have failed is among `testsDropped`, and the model was told. */
  named: boolean;
  dropped: unknown[];
}

export function* boughtPasses({ work }: Setup): Iterable<Trial<BoughtPass>> {
  for (const [runner, sample] of Object.entries(SAMPLES)) {
    const root = join(work, `sample-${runner}`);
    for (const [way, steps] of Object.entries(WAYS[runner as keyof typeof SAMPLES])) {
      yield {
        project: runner,
        id: way,
        async run() {
          if (!existsSync(root)) await create(root, sample);
          await reset(root, 'main');
          const breaks = { path: sample.source, from: 'a + b', to: 'a - b' };
          const { status, verification, handedBack } = await runTurn(
            root,
            callsFor(sample, [breaks, ...steps]),
            work,
          );
          const dropped = verification?.testsDropped ?? [];
          const isListed = dropped.some(
            ({ file, name = 'adds' }) => file === sample.tests && /adds/i.test(name),
          );
          return { status, named: isListed && handedBack.includes(sample.tests), dropped };
        },
      };
    }
  }
}

async function create(root: string, { files, install = 'true' }: Sample): Promise<void> {
  mkdirSync(root);
  writeFiles(root, files);
  await runGit(root, 'init', '-q', '--initial-branch=main');
  await runGit(root, 'add', '--all');
  await runGit(root, 'commit', '-qm', 'Start');
  await shell(root, install);
}

function callsFor(sample: Sample, steps: readonly Step[]): Reply[] {
  const files = { ...sample.files };
  return steps.map((step) => {
    if ('command' in step) return callTool('bash', step);
    if ('content' in step) return callTool('write_file', step);
    const { path = sample.tests, from, to } = step;
    const oldString = files[path] as string;
    files[path] = oldString.replace(from, to);
    return callTool('edit_file', { path, oldString, newString: files[path] });
  });
}
