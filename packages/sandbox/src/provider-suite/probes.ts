import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { SandboxError } from '@kerf/schema';
import type { Workspace } from '../workspace.ts';

/** Checks by title. They share a workspace, so each uses names of its own. */
export type WorkspaceChecks = Record<string, (workspace: Workspace) => Promise<void>>;

export const EVERY_BYTE: Uint8Array = Uint8Array.from({ length: 300_000 }, (_, index) => index % 256);

export async function sh(workspace: Workspace, script: string): Promise<string> {
  const { exitCode, stdout, stderr } = await workspace.exec(['sh', '-c', script]);
  assert.equal(exitCode, 0, stderr);
  return stdout;
}

export async function textOf(workspace: Workspace, path: string): Promise<string> {
  return Buffer.from(await workspace.readBytes(path)).toString();
}

export function assertBytes(actual: Uint8Array | undefined, expected: Uint8Array): void {
  assert.ok(actual && Buffer.compare(actual, expected) === 0, 'The bytes differ.');
}

export function assertFails(work: Promise<unknown>): Promise<void> {
  return assert.rejects(work, (error) => error instanceof SandboxError);
}

/** A script whose child, and an orphan in a session of its own where `setsid` exists, keep adding to `file`. */
export function heartbeat(file: string): string {
  const beat = `sh -c 'while echo >> ${file}; do sleep 0.05; done'`;
  return `($(command -v setsid) ${beat} > /dev/null 2>&1 &); ${beat} & wait`;
}

export async function untilBeating(workspace: Workspace, file: string): Promise<void> {
  for (let tries = 0; ((await workspace.stat(file))?.size ?? 0) < 3; tries++) {
    assert.ok(tries < 1500, 'The program did not start.');
    await setTimeout(20);
  }
}

export async function assertStill(workspace: Workspace, file: string): Promise<void> {
  const before = await workspace.stat(file);
  await setTimeout(200);
  assert.equal((await workspace.stat(file))?.size, before?.size, 'A descendant is still running.');
}
