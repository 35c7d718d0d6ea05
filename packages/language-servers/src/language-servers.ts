import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { untilAborted } from '@kerf/schema/async';
import { parseOptions } from '@kerf/schema/parse';
import { type LanguageServersOptions, optionsSchema } from './options.ts';
import type { OpenLanguage } from './server/open-language.ts';
import { isOf, type Language, languagesWith } from './start/catalogue.ts';
import { findServer, LOOK_AGAIN_MS } from './start/find-server.ts';
import type { LanguageServers, TypeCheck } from './types.ts';

const MAX_CHECKED_CHARS = 1024 * 1024;
const NOT_THE_PROJECTS = /^\/|^\.\.\/|(^|\/)(node_modules|site-packages)\//;
const UNFINISHED = 'Not checked: the language server has not answered yet. Run the compiler to be sure.';

interface Servers {
  /** By language. */
  open: Map<string, OpenLanguage>;
  /** The looks for a server, by language and folder. */
  looks: Map<string, { time: number; found: Promise<OpenLanguage | undefined> }>;
}

/** Finds and runs the project's own language servers. Nothing starts until a file of a language is read or edited. */
export function languageServers(options: LanguageServersOptions = {}): LanguageServers {
  const settings = parseOptions('languageServers', optionsSchema, options);
  const languages = languagesWith(settings.servers);
  const byWorkspace = new WeakMap<Workspace, Servers>();
  // A server goes with its workspace, so holding on to it here would only keep that alive.
  const all = new Set<WeakRef<OpenLanguage>>();
  const untrusted = new Set<string>();
  const told = new Set<string>();
  let isDisposed = false;

  async function open(
    workspace: Workspace,
    language: Language,
    folder: string,
    { open }: Servers,
  ): Promise<OpenLanguage | undefined> {
    const mayRun = workspace.isolated || settings.trusted;
    const program = await findServer(workspace, language, folder);
    if (!program || workspace.liveInput === false) return undefined;
    if (program.obstacle) {
      const text = `The language server ${program.title} ${program.obstacle}. Kerf goes on without it.`;
      if (!told.has(text)) settings.onNotice?.(text, 'failed');
      told.add(text);
      return undefined;
    }
    if (!mayRun) {
      if (!untrusted.has(language.name))
        settings.onNotice?.(
          `${program.title} is not started, as it would run this folder's code unconfined.`,
          'untrusted',
        );
      untrusted.add(language.name);
      return undefined;
    }
    const { openLanguage } = await import('./server/open-language.ts');
    if (isDisposed) return undefined;
    if (!open.has(language.name)) {
      const opened = openLanguage({ workspace, language, program, folder, settings });
      open.set(language.name, opened);
      all.add(new WeakRef(opened));
    }
    return open.get(language.name);
  }

  async function serverFor(workspace: Workspace, path: string): Promise<OpenLanguage | undefined> {
    const language = languages.find((each) => isOf(each, path));
    if (!language || NOT_THE_PROJECTS.test(path) || untrusted.has(language.name)) return undefined;
    const servers = byWorkspace.get(workspace) ?? { open: new Map(), looks: new Map() };
    byWorkspace.set(workspace, servers);
    const running = servers.open.get(language.name);
    if (running) return running.server.works ? running : undefined;
    const folder = posix.dirname(path);
    const key = `${language.name} ${folder}`;
    const last = servers.looks.get(key);
    if (last && Date.now() - last.time < LOOK_AGAIN_MS) return last.found;
    const found = open(workspace, language, folder, servers).catch(() => undefined);
    // No edit waits for a second look, which seldom finds more.
    servers.looks.set(key, { time: Date.now(), found: last?.found ?? found });
    return last?.found ?? found;
  }

  const openIn = (workspace: Workspace): OpenLanguage[] => [
    ...(byWorkspace.get(workspace)?.open.values() ?? []),
  ];

  async function dispose(): Promise<void> {
    isDisposed = true;
    await Promise.all([...all].map((opened) => opened.deref()?.server.dispose()));
  }

  return {
    async typeCheck({ workspace, path, before, after, mayRead }) {
      if (Math.max(before?.length ?? 0, after?.length ?? 0) > MAX_CHECKED_CHARS) return [];
      const timeUp = Promise.withResolvers<void>();
      const timer = setTimeout(timeUp.resolve, settings.waitMs);
      const finding = serverFor(workspace, path);
      const checking = finding.then(
        (found) => found?.checker.check({ path, before, after, mayRead }, timeUp.promise) ?? [],
      );
      // A check whose server is found too late still runs, and reports late.
      const isFound = await Promise.race([finding, timeUp.promise]);
      const findings = isFound ? await checking : [];
      clearTimeout(timer);
      return findings;
    },
    warmUp: ({ workspace, path }) => void serverFor(workspace, path).then((found) => found?.warmUp(path)),
    lateReports: (workspace) => openIn(workspace).flatMap(({ checker }) => checker.lateReports()),
    async standingErrors(change) {
      const checking = Promise.all(
        openIn(change.workspace).map(({ checker }) => checker.standingErrors(change)),
      );
      return (await (change.signal ? untilAborted(checking, change.signal) : checking)).flat();
    },
    compilerFor: async (workspace, path) => (await serverFor(workspace, path))?.compiler,
    dispose,
    [Symbol.asyncDispose]: dispose,
  };
}

/**
 * For the `afterEdit` option of `codingTools`: reports the compiler errors that an edit has made, in its file and in
 * those that depend on it. Nothing takes a late report here, so it waits up to 4,000 ms by default, and says
 * so if the check has not ended by then.
 */
export function typeCheck(options: LanguageServersOptions = {}): TypeCheck {
  const settings = parseOptions('typeCheck', optionsSchema, { ...options, waitMs: options.waitMs ?? 4000 });
  const servers = languageServers(settings);
  return async (edit) => {
    let isLate = false;
    // It is set before the check's own timer, so it fires first.
    const timer = setTimeout(() => {
      isLate = true;
    }, settings.waitMs);
    const findings = await servers.typeCheck(edit).finally(() => clearTimeout(timer));
    // Silence would read as a clean check.
    return isLate && findings.length === 0 ? [{ path: edit.path, message: UNFINISHED }] : findings;
  };
}
