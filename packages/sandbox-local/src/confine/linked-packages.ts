import { basename } from 'node:path';
import { settledTime } from '@kerf/sandbox/files';
import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import { entriesOf, identityOf, statOf } from './paths.ts';

/** The names of the folders in which packages are installed. */
export const INSTALL_FOLDERS: readonly string[] = ['node_modules', '.venv', 'venv', 'site-packages'];

/** One file of each package tells whether it is linked. */
const MARKERS = ['package.json', 'METADATA'];
/** pnpm links such a package to the project's own source, so that edits show in it. */
const OWN_PACKAGE = /@file\+(?!\.\.|.*\.tgz)/;

const INSTALLING =
  /\b(pnpm|npm|yarn|bun|uv|pip3?|poetry)(?: +-\S+(?: +[^-\s;&|]\S*)?){0,8} +(?:install|i|ci|add|remove|rm|uninstall|update|up|upgrade|sync|dedupe|prune|rebuild|patch-commit)(?![\w:-])/g;
const WRITING =
  /(?:\b(?:rm|mv|tee|patch|sed +-i) [^;&|\n]{0,200}?|> *\S{0,200}?)\b(node_modules|site-packages|venv)\b/g;
const NAMING = /(node_modules|site-packages)/g;
const ENTERING = /\bcd +\S{0,200}?(node_modules|site-packages)/g;
/** Node's recursive `mkdir` reports a read-only folder as missing. */
const REFUSAL = /read-only file system|EROFS|os error 30\b|ENOENT: no such file or directory, mkdir/i;
const RUNNING_SCRIPTS = /(?<![\w.-])(vite|vitest|npm|npx|pnpm|yarn|bunx?)(?![\w./-])/;
const PYTHON = /^(uv|pip3?|poetry|site-packages|venv)$/;
const TAIL_CHARS = 8000;

type Kind = 'node' | 'python';

const kindOf = (word = ''): Kind => (PYTHON.test(word) ? 'python' : 'node');
/** Whose packages each match is about. */
const kindsIn = (text: string, pattern: RegExp): Kind[] =>
  [...text.matchAll(pattern)].map(([, word]) => kindOf(word));

/**
 * pnpm, uv and Bun install by hard links, so a program that rewrote an installed file would change their store and every
 * other project. Such folders are read-only to commands until one needs to write there. Their files are then copied, once.
 */
export interface LinkedPackages {
  /** The folders to keep read-only. */
  readonly folders: readonly string[];
  /** Looks for links in these `INSTALL_FOLDERS`. Only those that have changed cost more than a `stat`. */
  survey(installFolders: readonly string[]): void;
  /** Opens the folders that a command is likely to write in, once `ready` has surveyed. It waits for earlier copying too. */
  openFor(command: string, ready: () => Promise<unknown>, signal?: AbortSignal): Promise<void>;
  /** Starts to open the folders in which this output shows a refused write, and gives whether there are any. */
  openAfter(output: string): boolean;
  close(): Promise<void> | undefined;
}

interface Listeners {
  /** Takes a sentence for the model. */
  notify(note: string): void;
  tellUser(text: string): void;
  /** Programs that are running no longer have the right mounts. */
  onChange(): void;
}

export function linkedPackages({ notify, tellUser, onChange }: Listeners): LinkedPackages {
  const [layouts, links] = [new Map<string, Survey>(), new Map<string, Survey>()];
  const closing = new AbortController();
  const failed = new Set<string>();
  /** The kinds whose folders commands have entered. An error may then give only a file's name. */
  const entered = new Set<Kind>();
  let folders: string[] = [];
  /** The identities of `folders`, from the first survey on. */
  let mounted: string | undefined;
  let opening: Promise<void> | undefined;

  async function open(folder: string): Promise<void> {
    if (!folders.includes(folder)) return;
    tellUser(
      `A command needs to write in ${folder}, whose files are hard links that other projects share. Kerf is replacing them with copies.`,
    );
    try {
      const { copyLinks } = await import('./copy-links.ts');
      // The markers come last, so that a copy that is cut short leaves the folder read-only.
      for (const isMarker of [false, true]) {
        const wants = (name: string, isFolder: boolean): boolean =>
          isFolder ? !OWN_PACKAGE.test(name) : MARKERS.includes(name) === isMarker;
        await copyLinks(folder, wants, closing.signal);
      }
      links.clear();
      folders = folders.filter((other) => other !== folder);
      mounted = identitiesOf(folders);
      onChange();
    } catch (error) {
      failed.add(folder);
      notify(
        `${folder} stays read-only, as its files are hard links and could not be copied: ${messageOf(error)}.`,
      );
    }
  }

  function openAll(kinds: readonly Kind[], among: readonly string[]): boolean {
    const wanted = among.filter((folder) => kinds.includes(kindOf(basename(folder))));
    for (const folder of wanted) {
      const next: Promise<void> = Promise.resolve(opening).then(async () => {
        await open(folder);
        if (opening === next) opening = undefined;
      });
      opening = next;
    }
    return wanted.length > 0;
  }

  return {
    get folders() {
      return folders;
    },
    survey(installFolders) {
      if (opening) return;
      folders = [...new Set(installFolders)]
        .flatMap((top) => cached(layouts, top, () => packageFoldersIn(top)))
        .flatMap((folder) => cached(links, folder, () => (hasLinks(folder) ? [folder] : [])));
      const before = mounted;
      mounted = identitiesOf(folders);
      if (before !== undefined && before !== mounted) onChange();
    },
    async openFor(command, ready, signal) {
      for (const kind of kindsIn(command, ENTERING)) entered.add(kind);
      const kinds = [...kindsIn(command, INSTALLING), ...kindsIn(command, WRITING)];
      const runsScripts = RUNNING_SCRIPTS.test(command);
      if (kinds.length > 0 || runsScripts) await ready();
      openAll(kinds, folders);
      // Vite writes beside its own folder at each start, which in a flat layout is among the packages.
      if (runsScripts)
        openAll(
          ['node'],
          folders.filter((folder) => statOf(`${folder}/vite`)),
        );
      if (opening) await (signal ? untilAborted(opening, signal) : opening);
    },
    openAfter(output) {
      if (folders.length === 0) return false;
      const kinds = output
        .slice(-TAIL_CHARS)
        .split('\n')
        .flatMap((line, index, lines) => {
          if (!REFUSAL.test(line)) return [];
          if (/(^|[\s'"`])\//.test(line)) return kindsIn(line, NAMING);
          // uv and pnpm name the file on an earlier line.
          return [...kindsIn(lines.slice(Math.max(0, index - 3), index + 1).join('\n'), NAMING), ...entered];
        });
      return openAll(
        kinds,
        folders.filter((folder) => !failed.has(folder)),
      );
    },
    close() {
      closing.abort();
      return opening;
    },
  };
}

/** A folder that is removed and made again has lost its mount, and may have the same name and inode number. */
function identitiesOf(folders: readonly string[]): string {
  return folders.map((folder) => `${folder} ${identityOf(folder)} ${statOf(folder)?.birthtimeMs}`).join();
}

interface Survey {
  ctimeMs: number | undefined;
  found: string[];
}

function cached(surveys: Map<string, Survey>, folder: string, look: () => string[]): string[] {
  const stat = statOf(folder);
  if (!stat?.isDirectory()) return [];
  if (surveys.get(folder)?.ctimeMs !== stat.ctimeMs)
    surveys.set(folder, { ctimeMs: settledTime(stat), found: look() });
  return surveys.get(folder)?.found ?? [];
}

const foldersIn = (folder: string): string[] =>
  entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** The folders whose entries are packages. */
function packageFoldersIn(top: string): string[] {
  if (basename(top) === 'site-packages') return [top];
  if (basename(top) !== 'node_modules')
    return foldersIn(`${top}/lib`).map((python) => `${top}/lib/${python}/site-packages`);
  return [top, ...[`${top}/.pnpm`, `${top}/.bun`].filter(statOf)];
}

function isLinked(path: string): boolean {
  const stat = statOf(path);
  return stat?.isFile() === true && stat.nlink > 1;
}

function hasLinks(folder: string): boolean {
  const markersOf = (name: string): string[] => {
    if (folder.endsWith('/site-packages')) return name.endsWith('.dist-info') ? [`${name}/METADATA`] : [];
    if (folder.endsWith('/node_modules'))
      return (
        name.startsWith('@') ? foldersIn(`${folder}/${name}`).map((one) => `${name}/${one}`) : [name]
      ).map((one) => `${one}/package.json`);
    // Such as `@types+node@24.1.0`.
    const inner = name.replace(/(?<=.)@.*/, '').replace('+', '/');
    return OWN_PACKAGE.test(name) ? [] : [`${name}/node_modules/${inner}/package.json`];
  };
  return foldersIn(folder).some((name) => markersOf(name).some((path) => isLinked(`${folder}/${path}`)));
}
