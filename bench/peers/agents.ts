import { join } from 'node:path';
import { type Answer, callTool, KERF_PATH, temporaryFolder, writeFiles } from '@kerf/testing';
import { PEERS } from './toolkits.ts';

/** How to start one product against a model endpoint, and how a model calls its tools. */
export interface Agent {
  launch(url: string): { argv: [string, ...string[]]; env: Record<string, string> };
  read(path: string): Answer;
  write(path: string, content: string): Answer;
  run(command: string): Answer;
}

const TASK = 'Read the notes';
const WINDOW = 10_000_000;
// Each keeps its home from round to round, as it would for a user.
const [kerfHome, piHome, opencodeHome] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];

export const AGENTS = {
  bare: {
    launch: (url) => ({
      argv: [process.execPath, join(import.meta.dirname, 'bare-agent.mjs'), url],
      env: {},
    }),
    read: (path) => callTool('read', { path }),
    write: (path, content) => callTool('write', { path, content }),
    run: (command) => callTool('bash', { command }),
  },
  Kerf: {
    launch: (url) => ({
      argv: [process.execPath, KERF_PATH, 'run', TASK, '--max-steps', '100000'],
      env: {
        HOME: kerfHome,
        OPENAI_BASE_URL: url,
        OPENAI_MODEL: 'm',
        OPENAI_MODEL_CONTEXT_WINDOW: `${WINDOW}`,
      },
    }),
    read: (path) => callTool('read_file', { path }),
    write: (path, content) => callTool('write_file', { path, content }),
    run: (command) => callTool('bash', { command }),
  },
  pi: {
    launch(url) {
      const mock = {
        baseUrl: url,
        api: 'openai-completions',
        apiKey: 'x',
        models: [{ id: 'm', contextWindow: WINDOW }],
      };
      writeFiles(piHome, { '.pi/agent/models.json': JSON.stringify({ providers: { mock } }) });
      const command = join(PEERS, 'node_modules/@earendil-works/pi-coding-agent/dist/bundle/cli.js');
      return {
        argv: [process.execPath, command, '--offline', '--provider', 'mock', '--model', 'm', '-p', TASK],
        env: { HOME: piHome },
      };
    },
    read: (path) => callTool('read', { path }),
    write: (path, content) => callTool('write', { path, content }),
    run: (command) => callTool('bash', { command }),
  },
  opencode: {
    launch(url) {
      const models = { m: { limit: { context: WINDOW, output: 8192 } } };
      const mock = { npm: '@ai-sdk/openai-compatible', options: { baseURL: url, apiKey: 'x' }, models };
      // It would install its plugin package at each start, unless that seems to be there.
      const dependencies = { '@opencode-ai/plugin': '*' };
      writeFiles(join(opencodeHome, '.config/opencode'), {
        'opencode.json': JSON.stringify({ provider: { mock }, model: 'mock/m' }),
        'node_modules/.keep': '',
        'package.json': JSON.stringify({ dependencies }),
        'package-lock.json': JSON.stringify({ packages: { '': { dependencies } } }),
      });
      const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'];
      return {
        argv: [
          join(PEERS, `node_modules/opencode-linux-${process.arch}/bin/opencode`),
          'run',
          '--pure',
          TASK,
        ],
        env: {
          HOME: opencodeHome,
          ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
        },
      };
    },
    read: (filePath) => callTool('read', { filePath }),
    write: (filePath, content) => callTool('write', { filePath, content }),
    run: (command) => callTool('bash', { command }),
  },
} satisfies Record<string, Agent>;
