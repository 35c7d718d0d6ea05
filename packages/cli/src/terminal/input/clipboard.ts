import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';

const TIMEOUT_MS = 5000;
const IMAGE_MAX_BYTES = 64 * 1024 * 1024;

type Command = [program: string, ...args: string[]];

function systemClipboard(): { write: Command; readImage: Command } | undefined {
  if (process.platform === 'darwin')
    return { write: ['pbcopy'], readImage: ['osascript', '-e', 'the clipboard as «class PNGf»'] };
  if (process.env.WAYLAND_DISPLAY)
    return { write: ['wl-copy'], readImage: ['wl-paste', '--type', 'image/png'] };
  const xclip: Command = ['xclip', '-selection', 'clipboard'];
  return process.env.DISPLAY
    ? { write: xclip, readImage: [...xclip, '-target', 'image/png', '-out'] }
    : undefined;
}

/** Asks both the terminal, which also works over SSH, and the system's own program, since either may be missing. */
export function copyToClipboard(text: string): void {
  process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  const [program, ...args] = systemClipboard()?.write ?? [];
  if (!program) return;
  const child = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'] }).on('error', () => {});
  child.stdin.on('error', () => {}).end(text);
  child.unref();
}

/** The PNG on the clipboard, if there is one. */
export async function clipboardImage(): Promise<Uint8Array | undefined> {
  const [program, ...args] = systemClipboard()?.readImage ?? [];
  if (!program) return undefined;
  const options = { encoding: 'buffer', timeout: TIMEOUT_MS, maxBuffer: IMAGE_MAX_BYTES } as const;
  const result = await promisify(execFile)(program, args, options).catch(() => undefined);
  // AppleScript prints the bytes as «data PNGf89504E47…».
  const bytes =
    program === 'osascript'
      ? Buffer.from(/PNGf([\dA-F]+)/.exec(String(result?.stdout))?.[1] ?? '', 'hex')
      : result?.stdout;
  return bytes?.toString('latin1', 1, 4) === 'PNG' ? bytes : undefined;
}
