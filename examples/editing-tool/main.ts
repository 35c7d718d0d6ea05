import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createGuard } from '@kerf/permissions';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { appendLineTool } from './append-line.ts';

const root = mkdtempSync(`${tmpdir()}/editing-tool-`);
writeFileSync(`${root}/todo.md`, '- Buy milk\n');
await using workspace = await openLocalWorkspace(root);

const guard = createGuard({
  root: workspace.root,
  rules: [{ action: 'edit', resource: '*', effect: 'ask' }],
  async ask({ preview }) {
    console.log(`A person would be shown:\n${preview?.diff}`);
    return { reply: 'once' };
  },
});
const tools = guard.wrap({ append_line: appendLineTool(workspace) });

// A model would make this call.
const input = { path: 'todo.md', line: '- Fix the build' };
console.log(await tools.append_line.execute?.(input, { toolCallId: '1', messages: [], context: {} }));
console.log(readFileSync(`${root}/todo.md`, 'utf8'));
rmSync(root, { recursive: true });
