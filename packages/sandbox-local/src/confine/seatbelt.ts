import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type AddressInfo, createServer } from 'node:net';
import { basename } from 'node:path';
import type * as Runtime from '@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js';
import { shellQuote } from '@kerf/sandbox/processes';
import { SandboxError } from '@kerf/schema';
import type { Level } from './access.ts';
import { findCaches } from './caches.ts';
import { proxyVariables } from './network/proxy.ts';
import type { Sandbox, SandboxPlan } from './sandbox.ts';
import { toolSettings } from './tool-settings.ts';

/** The package's main entry holds one policy for the whole process. This module holds none, so its version is pinned. */
const RUNTIME = '@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js';

/** It is an optional peer dependency, since it is 20 MB that Linux has no use for. */
async function loadRuntime(): Promise<typeof Runtime> {
  return createRequire(import.meta.url)(RUNTIME);
}

/** macOS has no mounts to put caches and settings in their usual places, so variables lead tools to them. */
export async function startSeatbelt(plan: SandboxPlan): Promise<Sandbox> {
  const { access, env, state, proxy } = plan;
  const runtime = await loadRuntime().catch((cause: unknown) => {
    throw new SandboxError(
      'Confinement on macOS needs @anthropic-ai/sandbox-runtime. Install version 0.0.84.',
      { cause },
    );
  });
  const server = proxy && createServer(proxy.serve).listen(0, '127.0.0.1').unref();
  if (server) await once(server, 'listening');
  const port = (server?.address() as AddressInfo | undefined)?.port;

  const [temporary, settings] = [`${state}/tmp`, `${state}/settings`];
  const caches = `${plan.caches ?? state}/caches`;
  for (const folder of [temporary, `${settings}/git`, `${settings}/pnpm`, caches])
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  const variables: Record<string, string> = {
    TMPDIR: temporary,
    XDG_CACHE_HOME: caches,
    XDG_CONFIG_HOME: settings,
    GIT_CONFIG_GLOBAL: '/dev/null',
    CARGO_HOME: `${caches}/cargo`,
    GOPATH: `${caches}/go`,
    GRADLE_USER_HOME: `${caches}/gradle`,
    ...(port && proxyVariables(port, env)),
  };
  for (const { name, variable } of findCaches(env, access))
    if (variable) variables[variable] = `${caches}/${name}`;
  for (const { path, text, variable } of toolSettings(env, access, plan.gitSettings, port)) {
    const copy = `${settings}/${/\/(git\/\w+|pnpm\/rc)$/.exec(path)?.[1] ?? basename(path)}`;
    writeFileSync(
      copy,
      text.replace(/^store-dir=.*/m, () => `store-dir=${caches}/pnpm-store`),
    );
    if (variable) variables[variable] = copy;
    if (path.endsWith('settings.xml'))
      variables.MAVEN_ARGS = `-s ${copy} -Dmaven.repo.local=${caches}/maven ${env.MAVEN_ARGS ?? ''}`;
  }

  return {
    alive: true,
    wrap({ argv, cwd, env: own }, protectedPaths) {
      const at = (level: Level): string[] =>
        access.rules().flatMap((rule) => (rule.level === level ? rule.path : []));
      const writable = [...at('write'), temporary, caches];
      const assignments = Object.entries({ PATH: env.PATH ?? '', ...variables, ...own }).map((pair) =>
        pair.join('='),
      );
      const command = runtime.wrapCommandWithSandboxMacOS({
        command: `exec /usr/bin/env ${[...assignments, ...argv].map(shellQuote).join(' ')}`,
        binShell: '/bin/sh',
        needsNetworkRestriction: port !== undefined,
        httpProxyPort: port,
        allowLocalBinding: true,
        allowUnixSockets: [temporary],
        allowPty: true,
        readConfig: {
          denyOnly: [],
          literalDenyOnly: [...at('hidden'), ...access.denied],
          literalAllowWithinDeny: [
            ...at('read'),
            ...access.shared,
            ...access.toolchains.links.keys(),
            ...writable,
            settings,
          ],
        },
        writeConfig: {
          allowOnly: ['/dev/null', '/dev/stdout', '/dev/stderr', '/dev/tty', '/dev/fd', '/dev/dtracehelper'],
          literalAllowOnly: writable,
          denyWithinAllow: [],
          literalDenyWithinAllow: [...protectedPaths, ...access.denied, ...access.shared],
        },
      });
      // The wrapper finds `env` by PATH before the sandbox applies, so that must not lead into the root.
      return { argv: ['/bin/sh', '-c', `exec ${command}`], cwd, env: { PATH: '/usr/bin:/bin' } };
    },
    close: async () => void server?.close(),
  };
}
