import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { lockFolder } from '@kerf/sandbox/processes';
import { unlessThrown } from '@kerf/schema/parse';
import { findCaches, pnpmStore } from '../caches.ts';
import { proxyVariables } from '../network/proxy.ts';
import { identityOf } from '../paths.ts';
import { findProgram } from '../probe.ts';
import type { Sandbox, SandboxPlan } from '../sandbox.ts';
import { toolSettings } from '../tool-settings.ts';
import { lateMounts } from './late-mounts.ts';
import { type Loopback, openLoopback } from './loopback.ts';
import { hostSockets, mountArguments } from './mounts.ts';
import { openNamespaces } from './namespaces.ts';

/** These make a program load other code, so they must not reach the programs that set the sandbox up. */
const LOADER_VARIABLE = /^(LD_|GCONV_PATH$|LOCPATH$)/;
const SOCKETS_INTERVAL_MS = 500;

export async function startBubblewrap(plan: SandboxPlan): Promise<Sandbox> {
  const { access, env, state, proxy, notify } = plan;
  const [bwrap = 'bwrap', nsenter = 'nsenter'] = ['bwrap', 'nsenter'].map((name) =>
    findProgram(name, access.root),
  );
  const temporary = `${state}/tmp`;
  mkdirSync(temporary, { recursive: true });
  const store = claimCaches(plan);
  const caches = findCaches(env, access).map((cache) => ({
    ...cache,
    folder: `${store.path}/${cache.name}`,
  }));
  for (const { folder } of caches) {
    for (const part of ['lower', 'upper', 'work']) mkdirSync(`${folder}/${part}`, { recursive: true });
  }
  const warm = caches.filter(
    ({ path }) => existsSync(path) && !access.denied.some((one) => overlap(one, path)),
  );
  const namespaces = await openNamespaces(
    bwrap,
    warm.map(({ path, folder }) => [path, folder]),
    !proxy,
  ).catch((error) => {
    store.release();
    throw error;
  });
  // An overlay makes a folder with no permissions, which after a kill would keep the user from removing the cache.
  for (const { folder } of warm) unlessThrown(() => chmodSync(`${folder}/work/work`, 0o700));
  let loopback: Loopback | undefined;
  let socketsTimer: NodeJS.Timeout | undefined;
  const late = lateMounts(nsenter, namespaces.pid, state);
  async function close(): Promise<void> {
    clearInterval(socketsTimer);
    loopback?.close();
    await late.idle();
    await namespaces.close();
    store.release();
  }

  try {
    const { pid } = namespaces;
    if (proxy)
      loopback = await openLoopback({
        nsenter,
        pid,
        services: proxy.gate.services,
        serveProxy: proxy.serve,
        notify,
      });
    const substitutes = caches.map(({ path, folder }) => ({
      path,
      source: `${folder}/upper`,
      writable: true,
    }));
    for (const [index, { path, text }] of toolSettings(
      env,
      access,
      plan.gitSettings,
      loopback?.proxyPort,
    ).entries()) {
      const source = `${state}/settings-${index}`;
      writeFileSync(source, text);
      substitutes.push({ path, source, writable: false });
    }
    const loader = Object.entries(env).filter(([name]) => LOADER_VARIABLE.test(name));
    const variables = {
      ...Object.fromEntries(loader),
      pnpm_config_store_dir: pnpmStore(env, access.home),
      // Hard links can't cross mounts, and uv would warn about that at every install.
      UV_LINK_MODE: env.UV_LINK_MODE ?? 'copy',
      ...(loopback && proxyVariables(loopback.proxyPort, env)),
    };
    const enter = [
      ...[
        nsenter,
        '-t',
        String(pid),
        '-U',
        '-m',
        '-p',
        '-i',
        ...(proxy ? ['-n'] : []),
        '--preserve-credentials',
      ],
      ...[bwrap, '--unshare-user', '--uid', String(process.getuid?.()), '--gid', String(process.getgid?.())],
      ...['--cap-drop', 'ALL', '--new-session'],
    ];
    const identities = (): Map<string, string | undefined> =>
      new Map(hostSockets(access).map((path) => [path, identityOf(path)]));
    let hidden: ReturnType<typeof identities> | undefined;
    let isStale = false;
    socketsTimer = setInterval(() => {
      const now = identities();
      for (const [path, identity] of now) {
        if (!hidden || hidden.get(path) === identity) continue;
        late.hideSocket(path);
        isStale = true;
      }
      hidden &&= now;
    }, SOCKETS_INTERVAL_MS).unref();

    return {
      get alive() {
        return namespaces.alive && loopback?.alive !== false;
      },
      wrap(program, protectedPaths) {
        const now = identities();
        hidden ??= now;
        const mounts = mountArguments({
          access,
          temporary,
          substitutes,
          protectedPaths,
          sockets: [...now.keys()],
          network: !proxy,
        });
        const settings = Object.entries({ ...variables, ...program.env }).flatMap((pair) => [
          '--setenv',
          ...pair,
        ]);
        // The shell gives 127 for a program that is not found, where bubblewrap would give 1.
        const start = ['--chdir', program.cwd, '--', '/bin/sh', '-c', 'exec "$@"', 'sh', ...program.argv];
        return {
          argv: [...enter, ...mounts, ...settings, ...start],
          cwd: program.cwd,
          env: Object.fromEntries(loader.map(([name]) => [name, ''])),
        };
      },
      isStale() {
        const was = isStale;
        isStale = false;
        return was;
      },
      protect: (path) => namespaces.alive && late.makeReadOnly(path),
      activity: namespaces.activity,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function overlap(one: string, other: string): boolean {
  return `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);
}

/** Two overlays can't share a folder, so a second workspace on one project gets caches that go with it. */
function claimCaches({ caches, state }: SandboxPlan): { path: string; release(): void } {
  if (caches) mkdirSync(caches, { recursive: true, mode: 0o700 });
  const lock = caches ? lockFolder(caches, 'lock-') : undefined;
  return caches && lock?.acquired
    ? { path: caches, release: lock.release }
    : { path: `${state}/caches`, release() {} };
}
