import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { unifiedDiff } from '../../files/unified-diff.ts';
import { asBuffer } from '../../secrets/redact-bytes.ts';

/** git's digits for base 85. Its letters also count the bytes of a line, from `A` for one. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const DIGITS = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;

/** A patch, made without git, that `git apply` turns into the same bytes. `undefined` stands for no file. */
export function exactPatch(
  path: string,
  before: Uint8Array | undefined,
  after: Uint8Array | undefined,
): string {
  if ([before, after].every((bytes) => !bytes || (isUtf8(bytes) && !bytes.includes(0)))) {
    return unifiedDiff(path, before && asBuffer(before).toString(), after && asBuffer(after).toString());
  }
  const [header] = unifiedDiff(path, before && 'old', after && 'new').split(/^--- /m);
  const content = after ?? new Uint8Array();
  const literal = `literal ${content.length}\n${base85Lines(deflateSync(content))}`;
  return `${header}index ${blobId(before)}..${blobId(after)}\nGIT binary patch\n${literal}\n`;
}

function blobId(bytes: Uint8Array | undefined): string {
  if (!bytes) return '0'.repeat(40);
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

function base85Lines(bytes: Buffer): string {
  const padded = Buffer.concat([bytes, Buffer.alloc(3)]);
  const lines: string[] = [];
  for (let start = 0; start < bytes.length; start += LETTERS.length) {
    const end = Math.min(start + LETTERS.length, bytes.length);
    const line = [LETTERS[end - start - 1]];
    for (let at = start; at < end; at += 4) {
      const group = padded.readUInt32BE(at);
      for (let power = 4; power >= 0; power--) line.push(DIGITS[Math.floor(group / 85 ** power) % 85]);
    }
    lines.push(`${line.join('')}\n`);
  }
  return lines.join('');
}
