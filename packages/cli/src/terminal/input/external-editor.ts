import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText } from '@kerf/sandbox/files';

/** Lets the person edit `text` in `$VISUAL` or `$EDITOR`. The terminal must have been given up first. */
export async function editExternally(text: string): Promise<string> {
  const editor = process.env.VISUAL || process.env.EDITOR || 'vi';
  const folder = await mkdtemp(join(tmpdir(), 'kerf-message-'));
  try {
    const file = join(folder, 'message.md');
    await writeFile(file, text);
    // Through the shell, as git does, since the setting may have arguments: `code --wait`.
    const [code] = await once(
      spawn('sh', ['-c', `${editor} "$1"`, 'sh', file], { stdio: 'inherit' }),
      'exit',
    );
    if (code !== 0) throw new Error(`${editor} ended with an error, so the message stays as it was.`);
    const saved = decodeText(await readFile(file))?.text;
    if (saved === undefined) throw new Error(`${editor} did not save text, so the message stays as it was.`);
    return saved.trimEnd();
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
