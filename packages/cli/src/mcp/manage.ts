import { spawn } from 'node:child_process';
import {
  addMcpServer,
  listMcpServers,
  loginToServer,
  type McpScope,
  type McpServerReport,
  removeMcpServer,
} from '@kerf/runtime/mcp';
import { ConfigError } from '@kerf/schema';
import { jsonLine } from '@kerf/schema/text';
import { abortOnInterrupt } from '../exit.ts';
import type { FolderFlags } from '../flags.ts';
import { log } from '../log.ts';
import { offerTrust, prepare } from '../settings/prepare.ts';
import { type Paint, paintFor } from '../terminal/paint.ts';
import { counted, oneLine } from '../terminal/printable.ts';

interface AddFlags extends FolderFlags {
  scope: McpScope;
  transport?: string;
  env?: string[];
  header?: string[];
  clientId?: string;
  callbackPort?: number;
}

export function add(name: string, target: string[], flags: AddFlags): void {
  const { file, leftOut } = addMcpServer(prepare(flags), name, serverOf(target, flags), flags.scope);
  print(`Added ${name} to ${file}.`);
  print(leftOut ? `It is not used yet: ${leftOut}.` : 'To try it, run: kerf mcp list');
}

function serverOf([first = '', ...args]: string[], flags: AddFlags): object {
  const { env, header, clientId, callbackPort, transport } = flags;
  const type = transport ?? (/^https?:\/\//i.test(first) ? 'http' : 'stdio');
  const oauth = clientId || callbackPort ? { clientId, callbackPort } : undefined;
  if (type === 'stdio') {
    if (header || oauth)
      throw new ConfigError('--header and the OAuth flags are for a URL. A command takes --env.');
    if (/^\w+=/.test(first))
      throw new ConfigError('Give --env once for each variable, and the command after --.');
    if (/^https?:\/\//i.test(first)) throw new ConfigError('A URL needs --transport http or sse.');
    return { type, command: first, args, env: pairs(env, /^(\w+)=(.*)$/s, '--env NAME=value') };
  }
  if (env) throw new ConfigError('--env is for a command. A URL takes --header.');
  if (args.length > 0) throw new ConfigError('A URL takes no arguments. Give --header once for each header.');
  return { type, url: first, headers: pairs(header, /^([\w-]+):\s*(.*)$/, '--header "Name: value"'), oauth };
}

/** A bad one is not shown, since it may be a secret. */
function pairs(texts: string[] | undefined, form: RegExp, usage: string): object | undefined {
  const entries = texts?.map((text) => {
    const match = form.exec(text);
    if (!match) throw new ConfigError(`Write each as ${usage}.`);
    return match.slice(1);
  });
  return entries && Object.fromEntries(entries);
}

export async function list(flags: FolderFlags & { json?: boolean }): Promise<void> {
  const settings = flags.json ? prepare(flags) : await offerTrust(prepare(flags));
  for (const warning of settings.warnings) log.warn(warning);
  using stopping = abortOnInterrupt();
  const servers = await listMcpServers(settings, stopping.signal);
  const paint = paintFor(process.stdout);
  if (flags.json) process.stdout.write(jsonLine(servers));
  else if (servers.length === 0) print('There are no MCP servers. Add one with kerf mcp add.');
  else process.stdout.write(servers.map((server) => serverText(server, paint)).join(''));
}

function serverText(
  { name, scope, target, status, problem, tools, prompts }: McpServerReport,
  paint: Paint,
): string {
  const mark =
    status === 'connected'
      ? paint('green', '✓')
      : status === 'failed'
        ? paint('red', '✗')
        : paint('yellow', '!');
  const state = status === 'left-out' ? `left out: ${problem}` : (problem ?? counted(tools.length, 'tool'));
  const details = [state, ...prompts].map((line) => `    ${oneLine(line, 1000)}\n`);
  return `${mark} ${oneLine(name)}  ${paint('dim', oneLine(`(${scope}) ${target ?? ''}`))}\n${details.join('')}`;
}

export function remove(name: string, flags: FolderFlags & { scope?: McpScope }): void {
  print(`Removed ${name} from ${removeMcpServer(prepare(flags), name, flags.scope)}.`);
}

export async function login(name: string, flags: FolderFlags & { browser: boolean }): Promise<void> {
  const settings = await offerTrust(prepare(flags));
  await loginToServer(settings, name, {
    openUrl({ href }) {
      process.stderr.write(`To log in, open this address:\n${href}\n`);
      if (!flags.browser) return;
      const browser = settings.env.BROWSER || (process.platform === 'darwin' ? 'open' : 'xdg-open');
      spawn(browser, [href], { stdio: 'ignore', detached: true })
        .on('error', ({ message }) => log.debug(`No browser was opened: ${message}`))
        .unref();
    },
  });
  print(`Logged in to ${name}.`);
}

function print(line: string): void {
  process.stdout.write(`${oneLine(line, 1000)}\n`);
}
