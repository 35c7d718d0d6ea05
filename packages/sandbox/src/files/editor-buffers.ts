import { isUtf8 } from 'node:buffer';
import { SandboxError, ValidationError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { asBuffer } from '../secrets/redactor.ts';
import type { EditorBuffers, Workspace } from '../workspace.ts';
import { type BufferState, bufferState, comparable, noteReplaced, noteSaved } from './buffer-state.ts';
import { withFileLocks } from './change-files.ts';
import { type ResolvedPath, resolvePath } from './paths.ts';
import { FILE_MAX_BYTES } from './read-file.ts';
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
  state: BufferState;
  /** The editor has LF where the file has CRLF, and puts those back itself. */
  dropsReturns: boolean;
}

/** Lays an editor's unsaved text over a workspace. Assign the result to its `buffers`. */
export function editorBuffers(workspace: Workspace, editor: EditorFiles): EditorBuffers {
  const openedAt = Date.now();
  const seen = new Map<string, Seen>();
  const everUnsaved = new Set<string>();
  const diskOf = async ({ absolute }: ResolvedPath): Promise<Buffer> =>
    asBuffer(await workspace.readBytes(absolute));
  /** The editor is not confined, so it gets no path that has become a link since the rules judged it. */
  const isPlain = async ({ inside, absolute }: ResolvedPath): Promise<boolean> =>
    inside && (await workspace.realpath(absolute)) === absolute;

  async function read(file: ResolvedPath, disk: Buffer): Promise<Buffer> {
    const decoded = file.inside ? decodeText(disk) : undefined;
    const text = decoded && (await editor.read(file.absolute));
    // An editor that can't decode the file has nothing to say of it. Some answer a failed read with no text.
    const isGarbled = (!isUtf8(disk) && text?.includes('\uFFFD')) || (text === '' && disk.length > 0);
    if (!decoded || text === undefined || isGarbled || !(await isPlain(file))) {
      seen.delete(file.absolute);
      return disk;
    }
    const state = await bufferState(workspace, file, { buffer: text, disk: decoded.text }, openedAt);
    const dropsReturns = decoded.text.includes('\r\n') && !text.includes('\r\n');
    seen.set(file.absolute, { state, dropsReturns });
    if (state === 'saved' || state === 'stale') return disk;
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
    // The user's own letters must stay readable, even where the encoding is a guess.
    return spliceBytes({ path: file.path, bytes: disk, ...decoded, isGuess: false }, [splice]).bytes;
  }

  async function write(file: ResolvedPath, bytes: Uint8Array, mode?: number): Promise<void> {
    const { absolute, path } = file;
    const last = seen.get(absolute);
    if (last?.state === 'conflicting') throw conflictError(path);
    const isUnsaved = last?.state === 'unsaved';
    const text = decodeText(bytes)?.text;
    const isNew = !(await workspace.stat(absolute));
    // Only Kerf's own write is sure to keep another encoding, a byte order mark or mixed line ends.
    const isSimple =
      text !== undefined &&
      Buffer.from(text).equals(bytes) &&
      !(text.includes('\r\n') && /(?<!\r)\n/.test(text));
    const wantsEditor = isUnsaved || (isSimple && mode === undefined && (last || (isNew && file.inside)));
    if (!wantsEditor || !editor.write || text === undefined) {
      if (isUnsaved) throw unsavedError(path);
      return workspace.writeFile(absolute, bytes, { mode });
    }

    // Not every editor makes missing folders.
    if (isNew) await workspace.writeFile(absolute, '');
    const before = await diskOf(file);
    try {
      if (!(await isPlain(file))) throw new Error('it has become a link');
      // A buffer may never have been saved. It is asked for only now, as editors show an error for a missing file.
      const draft = isNew ? await editor.read(absolute) : undefined;
      if (draft?.trim() && (await bufferState(workspace, file, { buffer: draft }, openedAt)) !== 'stale')
        throw new Error('the user has unsaved text under that name. Ask them to save it.');
      await editor.write(
        absolute,
        last?.dropsReturns ? text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n') : text,
      );
    } catch (error) {
      if (isNew) await workspace.remove(absolute);
      throw new SandboxError(`The editor did not write ${path}: ${messageOf(error)}`, { cause: error });
    }
    seen.set(absolute, { state: 'saved', dropsReturns: last?.dropsReturns ?? false });
    noteSaved(absolute, text);
    // Commands and checks read the disk, and not every editor saves. One that formats as it saves has the last word.
    const after = await diskOf(file);
    const isFormatted =
      !after.equals(before) && comparable(decodeText(after)?.text ?? '') !== comparable(text);
    if (!isFormatted && !after.equals(bytes)) await workspace.writeFile(absolute, bytes, { mode });
  }

  return {
    read,
    write,
    replaced: noteReplaced,
    hadUnsaved: (absolute) => everUnsaved.has(absolute),
    async save(paths, keep) {
      for (const path of paths) {
        const file = await resolvePath(workspace, path).catch(() => undefined);
        if (!file?.inside || file.stat?.type !== 'file' || file.stat.size > FILE_MAX_BYTES) continue;
        await withFileLocks(workspace, [file.absolute], async () => {
          const disk = await diskOf(file);
          const bytes = await read(file, disk);
          if (bytes === disk) return;
          if (editor.write && seen.get(file.absolute)?.state === 'unsaved') keep?.(file.path, disk);
          await write(file, bytes);
        });
      }
    },
  };
}

function conflictError(path: string): ValidationError {
  return new ValidationError(
    `${path} has changed on disk, and the user's editor holds other text that may be unsaved, so nothing was written. Ask them to save or reload it.`,
  );
}

function unsavedError(path: string): ValidationError {
  return new ValidationError(
    `${path} has unsaved changes in the user's editor, so nothing was written. Ask them to save it.`,
  );
}
