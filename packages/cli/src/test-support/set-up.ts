import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  runKerf,
  type Script,
  startModelServer,
  temporaryFolder,
  temporaryProject,
} from '@kerf/testing';
import { onTestFinished } from 'vitest';

type Options = Partial<Parameters<typeof runKerf>[1]>;

/** A project, a home folder and a scripted model, and `kerf` run among them. */
export async function setUp(
  script: Script = [],
  files: Record<string, string | Uint8Array> = {},
  git = false,
) {
  const server = await startModelServer(script);
  onTestFinished(server.dispose);
  const cwd = await temporaryProject(files, { git });
  const home = temporaryFolder();
  const env = {
    ...server.env,
    HOME: home,
    XDG_CONFIG_HOME: join(home, 'config'),
    KERF_DATA_DIR: join(home, 'data'),
    // Shared by the tests of a run, so that each start is a warm one.
    NODE_COMPILE_CACHE: join(process.env.TMPDIR ?? home, 'compile-cache'),
  };
  return {
    server,
    cwd,
    env,
    kerf: (args: string[], options: Options = {}) =>
      runKerf(args, { cwd, ...options, env: { ...env, ...options.env } }),
    read: (path: string) => readFileSync(join(cwd, path), 'utf8'),
  };
}

export const NO_MODEL = { OPENAI_BASE_URL: undefined, OPENAI_MODEL: undefined };

export const edit = (path: string, oldString: string, newString: string) =>
  callTool('edit_file', { path, oldString, newString });

export const bash = (command: string) => callTool('bash', { command });

export const jsonLines = (text: unknown) =>
  String(text)
    .split('\n')
    .map((line) => JSON.parse(line));

/** Keeps the search for local servers on the test's own, at a path that lists nothing. */
export const noLocalServers = ({ url }: { url: string }) =>
  Object.fromEntries(
    ['OLLAMA_HOST', 'LMSTUDIO_BASE_URL', 'LLAMACPP_BASE_URL', 'VLLM_BASE_URL'].map((name) => [
      name,
      `${url}/absent`,
    ]),
  );
