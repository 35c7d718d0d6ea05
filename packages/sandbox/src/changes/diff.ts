import { isUtf8 } from 'node:buffer';
import { deflateSync } from 'node:zlib';
import { FILE_MAX_BYTES } from '../files/read-file.ts';
import { decodeAs, decodeText } from '../files/text.ts';
import { diffBody, diffName } from '../files/unified-diff.ts';
import { type ChangeStore, readBlob } from './change-store.ts';
import { asFile, type FileRecord, type FileVersion, isLink, sameContent, typeOf } from './record.ts';

const DIFF_MAX_CHARS = 32 * 1024 * 1024;
const NO_BLOB = '0'.repeat(40);

/** git's digits for base 85. Its letters also count the bytes of a line, from `A` for one. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const DIGITS = `0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`;

/** How a record is written as a diff. */
export interface DiffOptions {
  /** Makes a patch that `git apply` turns into the same bytes and modes, whatever the files hold. */
  binary?: boolean;
  /** Includes the files that the rules guard. It is for a patch that must carry all of the work out of a copy. */
  guarded?: boolean;
}

interface Side extends FileVersion {
  bytes: Buffer;
}

/** A diff in git's form. Files whose text is left out are named in comments at its top, which git passes over. */
export function diffRecords(
  store: ChangeStore,
  records: readonly FileRecord[],
  options: DiffOptions = {},
): string {
  const { binary = false, guarded = false } = options;
  const notes = new Set<string>();
  let sections = '';

  function reasonToOmit({ path, withheld }: FileRecord, versions: FileVersion[]): string | undefined {
    if (path.startsWith('/')) return 'it is outside the folder';
    if (withheld === 'ignored') return 'git ignores it';
    if (withheld === 'guarded' && !guarded) return 'it may hold secrets';
    if (versions.some(({ id }) => !id)) return 'no copy of it was kept';
    return !binary && sections.length > DIFF_MAX_CHARS ? 'the diff is over 32 MiB' : undefined;
  }

  for (const record of records) {
    const [before, after] = [asFile(record.before), asFile(record.after)];
    if (!before && !after) continue;
    let reason = reasonToOmit(
      record,
      [before, after].filter((version) => version !== undefined),
    );
    const read = (version: FileVersion | undefined): Side | undefined =>
      version?.id && !reason ? { ...version, bytes: readBlob(store, version.id) } : undefined;
    const [from, to] = [read(before), read(after)];
    if (!binary && [from, to].some((side) => side && side.bytes.length > FILE_MAX_BYTES))
      reason = 'it is over 16 MiB';

    if (reason) {
      const name = diffName('', record.path).replace('/', '');
      notes.add(
        `# ${name} was ${before ? (after ? 'modified' : 'deleted') : 'added'}. It is not shown, as ${reason}.\n`,
      );
    } else if (from && to && typeOf(from) !== typeOf(to)) {
      sections += section(record.path, from, undefined, binary) + section(record.path, undefined, to, binary);
    } else {
      sections += section(record.path, from, to, binary);
    }
  }
  return [...notes].join('') + sections;
}

function section(name: string, before: Side | undefined, after: Side | undefined, binary: boolean): string {
  const [oldName, newName] = [diffName('a', name), diffName('b', name)];
  const [oldMode, newMode] = [gitMode(before), gitMode(after)];
  let header = `diff --git ${oldName} ${newName}\n`;
  if (!before) header += `new file mode ${newMode}\n`;
  else if (!after) header += `deleted file mode ${oldMode}\n`;
  else if (oldMode !== newMode) header += `old mode ${oldMode}\nnew mode ${newMode}\n`;
  if (sameContent(before, after)) return oldMode === newMode ? '' : header;

  // A string can't carry text in another encoding byte for byte, so a patch takes such a file as a binary one.
  const [oldText, newText] = textsOf([before, after], binary);
  const isText =
    (!before || oldText !== undefined) && (!after || newText !== undefined) && oldText !== newText;
  const ids = [before, after].map((side) => (side?.id ?? NO_BLOB).slice(0, isText || !binary ? 7 : 40));
  header += `index ${ids.join('..')}${oldMode === newMode ? ` ${oldMode}` : ''}\n`;

  if (isText) return header + diffBody(name, oldText, newText);
  if (!binary)
    return `${header}Binary files ${before ? oldName : '/dev/null'} and ${after ? newName : '/dev/null'} differ\n`;
  const content = after?.bytes ?? Buffer.alloc(0);
  return `${header}GIT binary patch\nliteral ${content.length}\n${base85Lines(deflateSync(content))}\n`;
}

function textsOf(sides: (Side | undefined)[], onlyUtf8: boolean): (string | undefined)[] {
  const isPlain = (bytes: Buffer): boolean => isUtf8(bytes) && !bytes.includes(0);
  // Two guesses at a short file's encoding may differ, and would show changes in lines that have none.
  const [longest] = sides
    .flatMap((side) =>
      side && !onlyUtf8 && !isUtf8(side.bytes) && !side.bytes.includes(0) ? [side.bytes] : [],
    )
    .sort((a, b) => b.length - a.length);
  const shared = longest && decodeText(longest)?.encoding;
  return sides.map((side) => {
    if (!side || isPlain(side.bytes)) return side?.bytes.toString();
    if (shared && !side.bytes.includes(0)) return decodeAs(side.bytes, shared);
    return onlyUtf8 ? undefined : decodeText(side.bytes)?.text;
  });
}

function gitMode(version: FileVersion | undefined): string | undefined {
  if (isLink(version)) return '120000';
  return version && (version.mode & 0o100 ? '100755' : '100644');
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
