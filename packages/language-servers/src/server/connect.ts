import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Workspace } from '@kerf/sandbox';
import { ErrorCodes, ResponseError } from 'vscode-languageserver-protocol/node';
import type { Driver, Guard } from '../drivers/driver.ts';
import { lspDriver } from '../drivers/lsp.ts';
import { tsserverDriver } from '../drivers/tsserver.ts';
import type { Settings } from '../options.ts';
import { type Language, languageIdOf } from '../start/catalogue.ts';
import type { FoundProgram } from '../start/find-server.ts';
import { launch } from '../start/launch.ts';

const EXIT_WAIT_MS = 500;

export interface ServerPlan {
  workspace: Workspace;
  language: Language;
  program: FoundProgram;
  /** Where the project's environment is looked for. */
  folder: string;
  settings: Settings;
}

export interface Connection {
  driver: Promise<Driver>;
  kill(): Promise<void>;
}

/** The nearest folder that is still there, as a command may have moved or removed the plan's. */
export async function existingFolder(workspace: Workspace, folder: string): Promise<string> {
  if (folder === '.' || (await workspace.stat(folder))) return folder;
  return existingFolder(workspace, posix.dirname(folder));
}

/** Starts a server. A request that fails rejects with words that follow the server's name. */
export async function connect({
  workspace,
  language,
  program,
  folder,
  settings,
}: ServerPlan): Promise<Connection> {
  const { timeoutMs, maxMemoryMiB } = settings;
  const child = await launch(workspace, program, {
    folder: await existingFolder(workspace, folder),
    maxMemoryMiB,
  });
  const pending = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  child.ended.then((reason) => {
    failure = new Error(reason);
    for (const reject of pending) reject(failure);
  });

  const guard: Guard = (work) => {
    const { promise, resolve, reject } = Promise.withResolvers<Awaited<typeof work>>();
    const timer = setTimeout(() => reject(new Error(`gave no answer in ${timeoutMs / 1000} s`)), timeoutMs);
    pending.add(reject);
    if (failure) reject(failure);
    work.then(
      (result) => resolve(result as Awaited<typeof work>),
      async (error) => {
        // A pipe breaks a moment before the exit that explains it.
        const isAnswer = error instanceof ResponseError && error.code !== ErrorCodes.MessageWriteError;
        if (!isAnswer) await sleep(EXIT_WAIT_MS);
        reject(error);
      },
    );
    return promise.finally(() => {
      clearTimeout(timer);
      pending.delete(reject);
    });
  };

  const { root } = workspace;
  const start = { root, program, guard, languageIdOf: (file: string) => languageIdOf(language, file) };
  return {
    driver: (program.protocol === 'tsserver' ? tsserverDriver : lspDriver)(child, start),
    kill: child.kill,
  };
}
