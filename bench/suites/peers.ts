import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { cleanEnvironment } from '@kerf/testing';
import { makeCorpus } from '../corpus.ts';
import { scale } from '../measure.ts';
import { installPeers } from '../peers/install.ts';

if (process.platform !== 'linux') throw new Error('The peers run in a network namespace, which needs Linux.');

const peers = installPeers();
using corpus = makeCorpus(10_000 * scale);
await using workspace = await openLocalWorkspace(corpus.root);
console.log(`${corpus.files.length} files, ${Math.round(corpus.bytes / 1e6)} MB`);

const clean = cleanEnvironment();
const env = {
  ...clean,
  // Everyone searches with the same ripgrep.
  PATH: `${dirname(workspace.ripgrepPath ?? '')}:${clean.PATH}`,
  PI_OFFLINE: '1',
  MASTRA_OFFLINE: '1',
  MASTRA_TELEMETRY_DISABLED: '1',
  BENCH_PEERS: peers,
  KERF_BENCH_ROWS: process.env.KERF_BENCH_ROWS,
};
const offline = [process.getuid?.() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
for (const part of (process.env.KERF_BENCH_PARTS ?? 'tools,agents,terminals').split(',')) {
  const script = join(import.meta.dirname, '..', 'peers', `race-${part}.ts`);
  const argv = [...offline, process.execPath, ...process.execArgv, script, '--scale', String(scale)];
  execFileSync('unshare', argv, { cwd: corpus.root, env, stdio: 'inherit' });
}
