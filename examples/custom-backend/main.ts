import { backendSuite } from '@kerf/backend-contract/testing';
import { createWorkspaceManager } from '@kerf/sandbox';
import { localSandbox } from '@kerf/sandbox-local';
import { replaceBackend } from './replace-backend.ts';

await using workspaces = createWorkspaceManager({ provider: localSandbox() });
const run = workspaces.forRun('custom-backend');
const task = {
  text: 'replace world with Kerf in greeting.txt',
  before: { 'greeting.txt': 'Hello, world\n' },
  after: { 'greeting.txt': 'Hello, Kerf\n' },
};

const workspace = await run.create();
await workspace.writeFile('greeting.txt', task.before['greeting.txt']);
const { summary, diff } = await replaceBackend().code({ workspace, task: task.text });
console.log(`${summary}\n${diff}`);

for (const check of backendSuite({
  createBackend: replaceBackend,
  createWorkspace: () => run.create(),
  task,
})) {
  await check.run();
  console.log(`ok: ${check.name}`);
}
