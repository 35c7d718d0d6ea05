import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import type { Confinement, ConfinementReport, Workspace } from '@kerf/sandbox';
import { onTestFinished } from 'vitest';
import { type ConfineOptions, openLocalWorkspace } from '../../index.ts';

interface Opened {
  workspace: Workspace;
  confinement: Confinement;
  /** Runs a script as the bash tool does, and gives both of its streams with the report. */
  run(script: string): Promise<ConfinementReport & { output: string }>;
}

export async function openConfined(root: string, confine: ConfineOptions = {}): Promise<Opened> {
  const workspace = await openLocalWorkspace(root, { confine });
  onTestFinished(() => workspace.dispose());
  const confinement = workspace.confinement as Confinement;
  return {
    workspace,
    confinement,
    async run(script) {
      const report = confinement.watch();
      const { exitCode, stdout: output } = await workspace.exec(['sh', '-c', `exec 2>&1\n${script}`]);
      return { output, ...report({ exitCode, output }) };
    },
  };
}

export function onHost(cwd: string, script: string): string {
  return execFileSync('sh', ['-ec', script], { cwd, encoding: 'utf8', stdio: 'pipe' });
}

/** Listens on loopback, or at `path`, until the test ends. It gives the port. */
export async function listen(server: Server, path?: string): Promise<number> {
  server.listen(path ? { path } : { host: '127.0.0.1', port: 0 });
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}
