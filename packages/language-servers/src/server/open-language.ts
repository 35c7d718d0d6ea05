import { posix } from 'node:path';
import { type EditChecker, editChecker } from '../check/edit-checker.ts';
import type { Compiler } from '../types.ts';
import { compilerOf } from './compiler.ts';
import type { ServerPlan } from './connect.ts';
import { openServer, type Server } from './server.ts';

/** One server with all that uses it. This module is loaded only once a server has been found. */
export interface OpenLanguage {
  server: Server;
  checker: EditChecker;
  compiler: Compiler;
  /** Has the server load the file's project, which is most of the time that a first check takes. */
  warmUp(path: string): void;
}

export function openLanguage(plan: ServerPlan): OpenLanguage {
  const server = openServer(plan);
  let isWarm = false;
  return {
    server,
    checker: editChecker(server),
    compiler: compilerOf(server, plan),
    warmUp(path) {
      if (isWarm) return;
      isWarm = true;
      server
        .run(async ({ workspace, documents, driver }) => {
          for (const opened of await documents.open([path]))
            await driver.errors(posix.join(workspace.root, opened));
        })
        .catch(() => {});
    },
  };
}
