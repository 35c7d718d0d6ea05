import assert from 'node:assert/strict';
import { codingTools } from '@kerf/coding-tools';
import { createGuard } from '@kerf/permissions';
import type { Workspace } from '@kerf/sandbox';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryProject } from '@kerf/testing';
import { type Contender, contender, race, report } from '../measure.ts';
import { toolText } from '../run-tool.ts';

const root = await temporaryProject({ 'a.txt': 'a\n', '.env': 'API_KEY=stand-in-value\n' }, { git: true });
await using plain = await openLocalWorkspace(root);
await using confined = await openLocalWorkspace(root, { confine: true });

/** A command as a session runs it: judged by the rules, and with the values of `.env` redacted. */
function command(workspace: Workspace): Contender {
  const { bash } = createGuard({ root, hostRoot: root }).wrap(codingTools(workspace));
  return contender({
    run: () => toolText(bash, { command: 'echo done' }),
    check: (text) => assert.equal(text, 'done'),
  });
}

const times = await race({ local: command(plain), confined: command(confined) }, { rounds: 500, warmUp: 50 });
report('One command', times, { baseline: 'local' });
console.log(`  Confinement adds ${(times.confined.median - times.local.median).toFixed(2)} ms`);
