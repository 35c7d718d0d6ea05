import { hash } from 'node:crypto';
import { lstatSync, type Stats } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Workspace } from '@kerf/sandbox';
import { decodeText, readMany } from '@kerf/sandbox/files';
import { unlessThrown } from '@kerf/schema/parse';
import { once } from '../memoize.ts';
import type { AskOptions } from '../project/project.ts';

/** A file that changed this recently could change again without a new timestamp. */
const SETTLED_MS = 2000;
const HEAD_CHARS = 4096;
const NO_FILE = { stamp: 'no file' };
const BATCH_FILES = 256;

export interface Source {
  path: string;
  /** Only the head of a file that is too large. */
  text: string;
  /** Why it can't be parsed. */
  obstacle?: 'too large' | 'not text';
}

/** Reads files in bulk. A link is no file here: what it leads to is listed itself, or lies outside. */
export interface BulkReader {
  read(paths: readonly string[], maxBytes?: number): Promise<(Source | undefined)[]>;
  sizes(paths: readonly string[]): Promise<(number | undefined)[]>;
  /** A value that changes whenever the file does, if one can be had without reading the file. */
  stamp(path: string): string | undefined;
}

export function contentStamp({ text }: Source): string {
  return hash('sha1', text, 'base64url');
}

export function openBulkReader(workspace: Workspace, maxFileBytes: number, signal?: AbortSignal): BulkReader {
  const { hostRoot } = workspace;
  const links = once(() => findLinks(workspace, signal));
  const looked = new Map<string, { size: number; stamp?: string } | undefined>();
  const look = (path: string): { size: number; stamp?: string } | undefined => {
    if (!looked.has(path)) {
      const stat = unlessThrown(() => lstatSync(`${hostRoot}/${path}`));
      looked.set(path, stat?.isFile() ? { size: stat.size, stamp: stampOf(stat) } : undefined);
    }
    return looked.get(path);
  };
  const regular = async (paths: readonly string[]): Promise<string[]> => {
    if (hostRoot) return paths.filter(look);
    const known = await links();
    return paths.filter((path) => !known.has(path));
  };
  return {
    stamp: (path) => (hostRoot ? (look(path) ?? NO_FILE).stamp : undefined),
    async read(paths, maxBytes = maxFileBytes) {
      const files = await regular(paths);
      const contents = files.length > 0 ? await readMany(workspace, files, { maxBytes: maxBytes + 1 }) : [];
      const byPath = new Map(files.map((path, index) => [path, contents[index]]));
      return paths.map((path) => sourceOf(path, byPath.get(path), maxBytes));
    },
    async sizes(paths) {
      if (hostRoot) return paths.map((path) => look(path)?.size);
      const sizes = await countBytes(workspace, await regular(paths), signal);
      return paths.map((path) => sizes.get(path));
    },
  };
}

function sourceOf(path: string, bytes: Uint8Array | undefined, maxBytes: number): Source | undefined {
  if (!bytes) return undefined;
  if (bytes.length > maxBytes) {
    return { path, text: decodeText(bytes.subarray(0, HEAD_CHARS))?.text ?? '', obstacle: 'too large' };
  }
  const text = decodeText(bytes)?.text;
  return text === undefined
    ? { path, text: Buffer.from(bytes).toString(), obstacle: 'not text' }
    : { path, text };
}

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string | undefined {
  return Date.now() - ctimeMs < SETTLED_MS ? undefined : `${size} ${Math.floor(mtimeMs + ctimeMs)} ${ino}`;
}

async function findLinks(workspace: Workspace, signal?: AbortSignal): Promise<Set<string>> {
  const find = ['find', '.', '-name', '.git', '-prune', '-o', '-type', 'l', '-print0'];
  const { stdout } = await workspace.exec(find, { signal });
  return new Set(stdout.split('\0').map((path) => path.slice(2)));
}

async function countBytes(
  workspace: Workspace,
  paths: string[],
  signal?: AbortSignal,
): Promise<Map<string, number>> {
  if (paths.length === 0) return new Map();
  const stdin = paths.map((path) => `./${path}\0`).join('');
  const { stdout } = await workspace.exec(['xargs', '-0', 'wc', '-c'], { stdin, signal });
  return new Map(
    [...stdout.matchAll(/^ *(\d+) \.\/(.*)$/gm)].map(([, size, path]) => [path as string, Number(size)]),
  );
}

/** Long work is done in batches, so that memory stays low, progress shows and an abort takes effect. */
export async function* inBatches<Item>(items: readonly Item[], options: AskOptions): AsyncGenerator<Item[]> {
  for (let done = 0; done < items.length; done += BATCH_FILES) {
    if (done > 0) await setImmediate();
    options.signal?.throwIfAborted();
    yield items.slice(done, done + BATCH_FILES);
    options.onProgress?.({ done: Math.min(done + BATCH_FILES, items.length), total: items.length });
  }
}
