import { readdirSync, readFileSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { unlessThrown } from '@kerf/schema/parse';
import { isSecretFile } from './secret-files.ts';

const FILE_MAX_BYTES = 256 * 1024;
const MAX_FOLDERS = 2000;
/** A trip to the thread pool costs more than a listing, so they are synchronous, with a pause after this many. */
const FOLDERS_BETWEEN_PAUSES = 50;
const MAX_VALUES_IN_FILE = 200;
const SEARCH_AGAIN_MS = 10_000;
const SKIPPED = /^(\.git|node_modules|\.?venv|vendor|target|dist|build|__pycache__|\.cache|\.next|\.tox)$/;

const SECRET_NAME = /key|token|secret|pass|pwd|auth|credential|salt|private|signature|cookie|webhook|dsn/i;
const NAME_OF_PLAIN_VALUE = /public|publishable|(file|path|dir|host|user(name)?|name|type|provider|method)$/i;
/** They are also ordinary words of a project's output. */
const PLACEHOLDER =
  /^(postgres(ql)?|password|secret|changeme|example|testing|development|localhost|(dis|en)abled)$/i;
const ASSIGNMENT = /([\w.-]{1,200})["']?[ \t]*[=:][ \t]*(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([^\s"'{[].*))/g;
const PASSWORD = /:\/\/[^\s:/@]*:([^\s/@]+)@|\bpassword[ \t]+([^\s=:]\S*)/g;
const SHORTEST_SECRET = 6;

/** The values in a file of secrets that are themselves secret. A port or `NODE_ENV=production` is not. */
export function secretValuesIn(text: string): string[] {
  const values: string[] = [];
  for (const line of text.split(/\r\n?|\n|\\n/)) {
    const bare = line.trim().replace(/["',]+$/, '');
    // A line of a private key has no name.
    if (/^[\w+/]{32,}={0,2}$/.test(bare)) values.push(bare);
    for (const [, inUrl, inNetrc] of line.matchAll(PASSWORD)) values.push(inUrl ?? inNetrc ?? '');
    for (const [, name = '', double, single, plain = ''] of line.matchAll(ASSIGNMENT)) {
      const value = double ?? single ?? plain.replace(/\s#.*/, '').trim();
      if (isSecret(name, value)) values.push(value, value.replace(/\\(.)/g, '$1'));
    }
  }
  const kept = values.filter((value) => value.length >= SHORTEST_SECRET && !PLACEHOLDER.test(value));
  return [...new Set(kept)].slice(0, MAX_VALUES_IN_FILE);
}

function isSecret(name: string, value: string): boolean {
  if (NAME_OF_PLAIN_VALUE.test(name) || /^\$\{?\w+\}?$|^\.{1,2}\//.test(value)) return false;
  // An address is secret only if it may carry a token.
  if (/^\w+:\/\//.test(value)) return SECRET_NAME.test(name) && /[\w-]{16}/.test(value);
  return SECRET_NAME.test(name) || (/^[\w+/=.-]{16,}$/.test(value) && /\d[a-z]|[a-z]\d/i.test(value));
}

/** Returns a function that gives the secret values of each file of secrets below `root`, by its relative path. */
export function secretValueReader(root: string): () => Promise<Map<string, readonly string[]>> {
  const cache = new Map<string, { stamp: string; values: string[] }>();
  let nested: Promise<string[]> | undefined;
  let searchedAt = 0;

  function valuesOf(path: string): string[] {
    try {
      const stat = statSync(`${root}/${path}`);
      if (!stat.isFile() || stat.size > FILE_MAX_BYTES) return [];
      const stamp = `${stat.ino} ${stat.size} ${stat.ctimeMs}`;
      if (cache.get(path)?.stamp !== stamp)
        cache.set(path, { stamp, values: secretValuesIn(decode(readFileSync(`${root}/${path}`))) });
      return cache.get(path)?.values ?? [];
    } catch {
      return [];
    }
  }

  let top = { changedAt: -1, names: [] as string[] };
  /** The root's own files are seen at once. Those in folders are searched for only now and then. */
  function topFiles(): string[] {
    try {
      const changedAt = statSync(root).ctimeMs;
      if (changedAt !== top.changedAt) top = { changedAt, names: readdirSync(root).filter(isSecretFile) };
    } catch {
      // The command will say that its folder is gone.
    }
    return top.names;
  }

  return async () => {
    if (!nested || Date.now() - searchedAt > SEARCH_AGAIN_MS) {
      searchedAt = Date.now();
      nested = findSecretFiles(root);
    }
    return new Map([...topFiles(), ...(await nested)].map((path) => [path, valuesOf(path)]));
  };
}

/** PowerShell saves files as UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(
    bytes,
  );
}

/** It searches breadth first, so that the limit leaves out only the deepest folders of a very large tree. */
async function findSecretFiles(root: string): Promise<string[]> {
  const found: string[] = [];
  let left = MAX_FOLDERS;
  for (let folders = ['']; folders.length > 0; left -= folders.length) {
    const below: string[] = [];
    for (const [index, folder] of folders.entries()) {
      if (index % FOLDERS_BETWEEN_PAUSES === 0) await setImmediate();
      for (const entry of unlessThrown(() => readdirSync(`${root}/${folder}`, { withFileTypes: true })) ??
        []) {
        const path = folder + entry.name;
        if (!entry.isDirectory() && isSecretFile(path)) found.push(path);
        else if (entry.isDirectory() && !SKIPPED.test(entry.name)) below.push(`${path}/`);
      }
    }
    folders = below.sort().slice(0, left);
  }
  return found;
}
