import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { foldersAbove } from '@kerf/sandbox/files';
import { KerfError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { type Driver, Refusal } from '../drivers/driver.ts';
import { isOf, type Language } from '../start/catalogue.ts';
import { type Connection, connect, type ServerPlan } from './connect.ts';
import { type DiskWatch, watchDisk } from './disk-watch.ts';
import { type Documents, openDocuments, type Texts } from './documents.ts';

const IDLE_MS = 15 * 60_000;
/** After so many changes, such as a checkout's, a new start is quicker. */
const MAX_CHANGES = 200;

/** A server that is in step with the disk, and that nothing else is using. */
export interface Session {
  workspace: Workspace;
  language: Language;
  driver: Driver;
  documents: Documents;
  /** The project's files of this language. */
  files(): string[];
}

export interface Server {
  readonly language: Language;
  /** False once it has failed or been disposed of. */
  readonly works: boolean;
  /** Runs jobs one at a time, starting the server if need be. A job begins with the texts that `shown` gives. */
  run<Result>(job: (session: Session) => Promise<Result>, shown?: () => Texts): Promise<Result>;
  /** Has the next job start a new process, which has cached nothing. */
  restart(): void;
  dispose(): Promise<void>;
}

export function openServer(plan: ServerPlan): Server {
  const { workspace, language, program, folder, settings } = plan;
  const installs = ['.', ...foldersAbove(`${folder}/`)].flatMap(
    (each) => language.installs?.map((path) => posix.join(each, path)) ?? [],
  );
  const isManifest = (path: string): boolean => language.manifests?.test(posix.basename(path)) === true;
  // tsserver watches these itself, and would load a project for each one that it was told of.
  const { data, generated } = program.protocol === 'tsserver' ? {} : language;
  const isWatched = (path: string): boolean =>
    isOf(language, path) || isManifest(path) || data?.test(path) === true;
  let connection: Promise<Connection> | undefined;
  let running: { session: Session; disk: DiskWatch } | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let failure: KerfError | undefined;
  let idle: NodeJS.Timeout | undefined;

  async function stop(): Promise<void> {
    const last = connection;
    [connection, running] = [undefined, undefined];
    await last?.then(({ kill }) => kill()).catch(() => {});
  }

  async function start(): Promise<Session> {
    await stop();
    // The disk is looked at first, so that nothing changes unseen after the server has read it.
    const disk = await watchDisk(workspace, isWatched, installs, generated);
    if (failure) throw failure;
    connection = connect(plan);
    const driver = await (await connection).driver;
    const files = (): string[] => disk.files.filter((path) => isOf(language, path));
    running = {
      disk,
      session: { workspace, language, driver, files, documents: openDocuments(workspace, driver) },
    };
    return running.session;
  }

  async function inStep(shown: Texts): Promise<Session> {
    const { session, disk } = running ?? {};
    const changes = (await disk?.look()) ?? [];
    const needsRestart = changes.some(({ file }) => isManifest(file) || installs.includes(file));
    const isCurrent = session && changes.length <= MAX_CHANGES && !needsRestart;
    const current = isCurrent ? session : await start();
    await current.documents.sync(isCurrent ? changes : [], shown);
    return current;
  }

  async function fail(error: unknown): Promise<never> {
    if (error instanceof Refusal) throw error;
    if (!failure) {
      const text = `The language server ${program.title} ${messageOf(error)}. Kerf goes on without it.`;
      failure = new KerfError('language_server', text);
      settings.onNotice?.(text, 'failed');
    }
    await stop();
    throw failure;
  }

  function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  const restart = (): void => void enqueue(stop);
  return {
    language,
    get works() {
      return !failure;
    },
    run: (job, shown) =>
      enqueue(async () => {
        const texts = shown?.() ?? new Map();
        if (failure) throw failure;
        clearTimeout(idle);
        idle = setTimeout(restart, IDLE_MS).unref();
        return inStep(texts).then(job).catch(fail);
      }),
    restart,
    async dispose() {
      failure ??= new KerfError('language_server', `The language server ${program.title} has been ended.`);
      clearTimeout(idle);
      await stop();
    },
  };
}
