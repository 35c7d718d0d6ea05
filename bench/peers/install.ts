import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const PEERS = {
  '@earendil-works/pi-coding-agent': '1.11.0',
  '@mastra/core': '1.85.0',
  'opencode-ai': '1.19.5',
};

/** Installs the peers once, outside the workspace and without their scripts, and gives the folder. */
export function installPeers(): string {
  const folder = process.env.KERF_BENCH_PEERS ?? join(homedir(), '.cache', 'kerf-bench-peers');
  if (existsSync(join(folder, 'package-lock.json'))) return folder;
  console.log(`Installing the peers (about 750 MB) in ${folder}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: PEERS }));
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: 'inherit',
  });
  return folder;
}
