import { isUtf8 } from 'node:buffer';
import { SandboxError, ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { git } from '../repository/git.ts';
import { asBuffer } from '../secrets/redactor.ts';
import type { EditorBuffers, Workspace } from '../workspace.ts';
import { withFileLocks } from './change-files.ts';
import { type ResolvedPath, resolvePath } from './paths.ts';
import { FILE_MAX_BYTES, hashBytes } from './read-file.ts';
import { spliceBytes } from './splice-bytes.ts';
import { decodeText } from './text.ts';

/** An editor's own view of the project's files, by absolute path. */
export interface EditorFiles {
  /** The text with any unsaved changes. `undefined` when the editor does not have the file. */
  read(path: string): Promise<string | undefined>;
  /** Replaces that text. Absent when the editor takes no writes. */
  write?(path: string, text: string): Promise<void>;
}

interface Seen {
  /** The hash of the editor's text, when it was last read or written. */
  buffer: string;
  isUnsaved: boolean;
  /** The editor has LF where the file has CRLF, and puts those back itself. */
  dropsReturns: boolean;
}

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
/** Editors differ on byte order marks, line ends and the last newline, so none of them counts as a change. */
const hashText = (text: string): string => hashBytes(Buffer.from(plain(text).trimEnd()));

/** This outlasts a workspace, since `kerf undo` closes the session and then changes its files. */
const seenByEditor = new WeakMap<EditorFiles, Map<string, Seen>>();

/** Lays an editor's unsaved text over a workspace. Assign the result to its `buffers`. */
export function editorBuffers(workspace: Workspace, editor: EditorFiles): EditorBuffers {
  const openedAt = Date.now();
  const seen = seenByEditor.get(editor) ?? new Map<string, Seen>();
  seenByEditor.set(editor, seen);
  const everUnsaved = new Set<string>();
  const diskOf = async ({ absolute }: ResolvedPath): Promise<Buffer> =>
    asBuffer(await workspace.readBytes(absolute));
  /** The editor is not confined, so it gets no path that has become a link since the rules judged it. */
  const isPlain = async ({ inside, absolute }: ResolvedPath): Promise<boolean> =>
    inside && (await workspace.realpath(absolute)) === absolute;

  /** An editor that has not reloaded a file differs from the disk too, but holds nothing of the user's. */
  async function isBehind(file: ResolvedPath, buffer: string, isNew = false): Promise<boolean> {
    const last = seen.get(file.absolute);
    if (last) return !last.isUnsaved && last.buffer === buffer;
    if (!isNew && ((await workspace.stat(file.absolute))?.mtimeMs ?? 0) < openedAt) return false;
    // `git rm` and `git mv` take a file out of the index too.
    const name = `${isNew ? 'HEAD' : ''}:./${file.path}`;
    const stored = await git(workspace, ['cat-file', 'blob', name]).catch(() => undefined);
    return stored?.exitCode === 0 && hashText(stored.stdout) === buffer;
  }

  async function read(file: ResolvedPath, disk: Buffer): Promise<Buffer> {
    const decoded = file.inside ? decodeText(disk) : undefined;
    const text = decoded && (await editor.read(file.absolute));
    // An editor that can't decode the file has nothing to say of it. Some answer a failed read with no text.
    const isGarbled = (!isUtf8(disk) && text?.includes('\uFFFD')) || (text === '' && disk.length > 0);
    if (!decoded || text === undefined || isGarbled || !(await isPlain(file))) {
      seen.delete(file.absolute);
      return disk;
    }
    const buffer = hashText(text);
    const isUnsaved = buffer !== hashText(decoded.text) && !(await isBehind(file, buffer));
    const dropsReturns = decoded.text.includes('\r\n') && !text.includes('\r\n');
    seen.set(file.absolute, { buffer, isUnsaved, dropsReturns });
    if (!isUnsaved) return disk;
    everUnsaved.add(file.absolute);
    // Neovim's plugins leave out the last newline.
    const ending =
      decoded.text.endsWith('\n') && !text.endsWith('\n') ? (text.includes('\r\n') ? '\r\n' : '\n') : '';
    const whole = text.replace(/^\uFEFF/, '') + ending;
    const splice = {
      start: 0,
      end: decoded.text.length,
      text: dropsReturns ? whole.replaceAll('\n', '\r\n') : whole,
    };
    return spliceBytes({ path: file.path, bytes: disk, ...decoded }, [splice]).bytes;
  }

  async function write(file: ResolvedPath, bytes: Uint8Array, mode?: number): Promise<void> {
    const { absolute, path } = file;
    const last = seen.get(absolute);
    const text = decodeText(bytes)?.text;
    const isNew = !(await workspace.stat(absolute));
    // Only Kerf's own write is sure to keep another encoding, a byte order mark or mixed line ends.
    const isSimple =
      text !== undefined &&
      Buffer.from(text).equals(bytes) &&
      !(text.includes('\r\n') && /(?<!\r)\n/.test(text));
    const wantsEditor =
      last?.isUnsaved || (isSimple && mode === undefined && (last || (isNew && file.inside)));
    if (!wantsEditor || !editor.write || text === undefined) {
      if (last?.isUnsaved) throw unsavedError(path);
      return workspace.writeFile(absolute, bytes, { mode });
    }

    // Not every editor makes missing folders.
    if (isNew) await workspace.writeFile(absolute, '');
    const before = await diskOf(file);
    try {
      if (!(await isPlain(file))) throw new Error('it has become a link');
      // A buffer may never have been saved. It is asked for only now, as editors show an error for a missing file.
      const draft = isNew ? await editor.read(absolute) : undefined;
      if (draft?.trim() && !(await isBehind(file, hashText(draft), isNew)))
        throw new Error('the user has unsaved text under that name. Ask them to save it.');
      await editor.write(absolute, last?.dropsReturns ? plain(text) : text);
    } catch (error) {
      if (isNew) await workspace.remove(absolute);
      throw new SandboxError(`The editor did not write ${path}: ${messageOf(error)}`, { cause: error });
    }
    seen.set(absolute, {
      buffer: hashText(text),
      isUnsaved: false,
      dropsReturns: last?.dropsReturns ?? false,
    });
    // Commands and checks read the disk, and not every editor saves. One that formats as it saves has the last word.
    const after = await diskOf(file);
    const isFormatted = !after.equals(before) && hashText(decodeText(after)?.text ?? '') !== hashText(text);
    if (!isFormatted && !after.equals(bytes)) await workspace.writeFile(absolute, bytes, { mode });
  }

  return {
    read,
    write,
    hadUnsaved: (absolute) => everUnsaved.has(absolute),
    async save(paths) {
      for (const path of paths) {
        const file = await resolvePath(workspace, path).catch(() => undefined);
        if (!file?.inside || file.stat?.type !== 'file' || file.stat.size > FILE_MAX_BYTES) continue;
        await withFileLocks(workspace, [file.absolute], async () => {
          const disk = await diskOf(file);
          const bytes = await read(file, disk);
          if (bytes !== disk) await write(file, bytes);
        });
      }
    },
  };
}

function unsavedError(path: string): ValidationError {
  return new ValidationError(
    `${path} has unsaved changes in the user's editor, so nothing was written. Ask them to save it.`,
  );
}
