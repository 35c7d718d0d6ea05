import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, temporaryProject, writeFiles } from '@kerf/testing';
import { createGuard } from '../index.ts';

const LOCAL = { readOnly: false, untrusted: false, outbound: false };

/** A repository with an ignored `.env`, links to it and out of the folder, and a scratch folder. */
export async function project() {
  const root = await temporaryProject(
    {
      '.gitignore': '.env\n',
      '.env.example': 'KEY=\n',
      'src/a.ts': 'a\n',
      'src/b.ts': 'b\n',
      'sub/c.txt': 'c\n',
      'README.md': 'r\n',
    },
    { git: true },
  );
  const [outside, scratch] = [temporaryFolder(), temporaryFolder()];
  writeFiles(root, { '.env': 'KEY=secret\n' });
  writeFiles(outside, { 'far.txt': 'far\n' });
  mkdirSync(join(root, 'links'));
  symlinkSync('../.env', join(root, 'links/plain'));
  symlinkSync(outside, join(root, 'links/out'));
  symlinkSync(join(outside, 'missing'), join(root, 'links/dangling'));
  return { root, outside, scratch };
}

export function callOf(requests, more = {}) {
  return { callID: 'call', tool: 'tool', input: {}, traits: LOCAL, requests, ...more };
}

export function shellCall(line, cwd?) {
  return callOf([{ action: 'shell', resource: line, cwd }], { tool: 'bash' });
}

/** Whether a guard with these options allows a call, asks, or denies it. */
export async function effectOf(options, call) {
  let asked = false;
  const ask = async () => {
    asked = true;
    return { reply: 'once' };
  };
  const { allowed } = await createGuard({ ...options, ask }).authorize(call);
  if (!allowed) return 'deny';
  return asked ? 'ask' : 'allow';
}

/** One case a line. `⏎` is a line break within a case. */
export function lines(strings) {
  return strings.raw[0]
    .trim()
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('＄', '$'));
}
