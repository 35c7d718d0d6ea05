import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { codingTools } from '@kerf/coding-tools';
import type { SandboxProvider, Workspace } from '@kerf/sandbox';
import { dockerSandbox } from '@kerf/sandbox-docker';
import { k8sSandbox } from '@kerf/sandbox-k8s';
import { TEST_IMAGES, useEngine } from '@kerf/testing';
import { type Contender, contender, race, report, scale } from '../measure.ts';
import { runTool } from '../run-tool.ts';

const image = TEST_IMAGES.debian;
const labels = { owner: 'bench', runId: 'containers', expiresAt: Date.now() + 3_600_000 };
const source = Array.from(
  { length: 50 * scale },
  (_, index) => `export const value${index} = ${index};\n`,
).join('');

async function command(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args)).stdout;
}

/** Races the tools against the engine's own client, which makes an exec for each call. */
async function calls(
  provider: SandboxProvider,
  peer: string,
  exec: (id: string, argv: string[]) => Promise<string>,
): Promise<void> {
  await using workspace = await provider.create({ labels });
  await workspace.writeFile('src/values.ts', source);
  const tools = codingTools(workspace);

  async function compare(title: string, own: Contender, argv: string[], output: string): Promise<void> {
    const other = contender({
      run: () => exec(workspace.id, argv),
      check: (text) => assert.equal(text, output),
    });
    report(
      `${title} (${provider.name})`,
      await race({ kerf: own, [peer]: other }, { rounds: 40, warmUp: 5 }),
      { baseline: 'kerf' },
    );
  }

  const bash = contender({
    run: () => runTool(tools.bash, { command: 'true' }),
    check: (result) => assert.partialDeepStrictEqual(result, { exitCode: 0 }),
  });
  await compare('bash true', bash, ['true'], '');
  const read = contender({
    run: () => runTool(tools.read_file, { path: 'src/values.ts' }),
    check: (result) => assert.ok(JSON.stringify(result).includes(`value${50 * scale - 1} =`)),
  });
  await compare(`Read ${50 * scale} lines`, read, ['cat', 'src/values.ts'], source);
}

function creating(provider: SandboxProvider): Contender {
  return contender<Workspace>({
    run: () => provider.create({ labels }),
    async check(workspace) {
      await using _made = workspace;
      assert.equal((await workspace.exec(['pwd'])).stdout, '/workspace\n');
    },
  });
}

const creators: Record<string, Contender> = {};
if (useEngine('docker', 'Docker')) {
  await calls(dockerSandbox({ image }), 'docker exec', (id, argv) => command('docker', 'exec', id, ...argv));
  creators['docker run --detach'] = contender({
    run: () => command('docker', 'run', '--detach', '--network=none', image),
    check: async (id) => assert.equal(await command('docker', 'rm', '--force', id.trim()), id),
  });
  creators.dockerSandbox = creating(dockerSandbox({ image }));
}
if (useEngine('k8s', 'Kubernetes')) {
  const kubectl = process.env.KERF_TEST_KUBECTL ?? 'kubectl';
  await calls(k8sSandbox({ image }), 'kubectl exec', (id, argv) =>
    command(kubectl, 'exec', id, '-c', 'workspace', '--', ...argv),
  );
  creators.k8sSandbox = creating(k8sSandbox({ image }));
}
const [baseline] = Object.keys(creators);
if (baseline) report('Create a workspace', await race(creators, { rounds: 7 * scale }), { baseline });
