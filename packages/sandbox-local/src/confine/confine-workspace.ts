import { createHash } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import type { Confinement, SpawnOptions, Workspace, WorkspaceProcess } from '@kerf/sandbox';
import { isWithin } from '@kerf/sandbox/files';
import { ConfigError, SandboxError } from '@kerf/schema';
import { unlessThrown } from '@kerf/schema/parse';
import { attempt } from '../files/file-error.ts';
import { hostFiles } from '../files/host-files.ts';
import type { ConfineOptions } from '../options.ts';
import { createAccess } from './access.ts';
import { createAside } from './aside.ts';
import { explainFailure } from './explain.ts';
import { exceptIn, guardedFiles } from './guarded-files.ts';
import { INSTALL_FOLDERS, linkedPackages } from './linked-packages.ts';
import { createGate } from './network/gate.ts';
import { expand, realPath } from './paths.ts';
import { probeConfinement } from './probe.ts';
import { createProtection } from './protection.ts';
import type { Sandbox } from './sandbox.ts';
import { createStandby } from './standby.ts';

/** A tool's look for its own update would put a host to the person, in a command that needs no network. */
const NO_UPDATE_CHECKS = {
  npm_config_update_notifier: 'false',
  pnpm_config_update_notifier: 'false',
  NO_UPDATE_NOTIFIER: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
};

const RUN_AGAIN =
  'Installed packages were read-only, as they were hard links that other projects share. Later commands get copies that they can write, so run it again.';

/** What the plain workspace is made of, beyond its interface. */
export interface HostParts {
  /** The scratch folder's path. Asking the workspace for it would make the folder. */
  scratch: string;
  store: string | undefined;
  environment: Readonly<Record<string, string>>;
  givenEnv: Readonly<Record<string, string>> | undefined;
  absolute(path: string): string;
}

/** The same folder, with its commands confined. The sandbox starts with the first. It disposes of `host`. */
export async function confineWorkspace(
  host: Workspace,
  options: ConfineOptions,
  parts: HostParts,
): Promise<Workspace> {
  const { id, root } = host;
  const { environment: env, absolute, store } = parts;
  const problem = await probeConfinement(root);
  if (problem) throw new SandboxError(`Can't confine commands: ${problem.reason} ${problem.remedy}`);
  const missing = options.toolchains?.map((path) => expand(path, root)).find((path) => !existsSync(path));
  if (missing) throw new ConfigError(`confine.toolchains names ${missing}, which does not exist.`);

  const scratch = `${parts.scratch}/files`;
  const access = createAccess({ root, scratch, store }, options, env);
  const gate = createGate(options);
  // Each project has caches of its own, so that one can't poison another's.
  const project = createHash('sha256').update(root).digest('hex').slice(0, 16);
  const caches =
    options.cacheDirectory && !store
      ? `${realPath(expand(options.cacheDirectory, root))}/${project}`
      : undefined;
  const notes = new Set<string>();
  const notify = (note: string): void => void notes.add(note);
  const approved: string[] = [];
  let awaited: string[] = [];
  let revision = 0;
  let warn: ((text: string) => void) | undefined;
  // Nobody else works in a provider's workspace.
  const tellUser = (text: string): void => void (store || unlessThrown(() => warn?.(text)));
  const linked = linkedPackages({ notify, tellUser, onChange: () => revision++ });
  /** The project is walked only now and then, and other folders never are. */
  const topFolders = [root, ...(options.allowWrite ?? []).map((path) => realPath(expand(path, root)))];
  const protection = createProtection({
    host,
    access,
    denyWrite: options.denyWrite ?? [],
    aside: createAside(caches ? `${caches}/set-aside` : `${tmpdir()}/kerf-set-aside-${id}`, tellUser),
    marksFolder: caches && `${caches}/made-repositories`,
    notify,
    onChange: () => revision++,
    surveyInstalled: (found) =>
      linked.survey([
        ...topFolders.flatMap((top) => INSTALL_FOLDERS.map((name) => `${top}/${name}`)),
        ...found,
      ]),
  });
  let starting: Promise<Sandbox> | undefined;
  let sandbox: Sandbox | undefined;
  let disposal: Promise<void> | undefined;
  let safePath: string | undefined;
  let hasScratch = false;

  function prepareScratch(): string {
    if (!hasScratch && !disposal)
      attempt('make', scratch, () => mkdirSync(`${host.scratch}/files`, { recursive: true }));
    hasScratch = true;
    return scratch;
  }

  async function start(): Promise<Sandbox> {
    await sandbox?.close();
    const [{ startSandbox }, { gitSettings }] = await Promise.all([
      import('./start-sandbox.ts'),
      protection.load(),
    ]);
    const plan = {
      access,
      env,
      gitSettings,
      scratch: prepareScratch(),
      state: `${parts.scratch}/state`,
      caches,
      notify,
    };
    // The address of the user's proxy may hold a password, and then is not among the commands' variables.
    const hostEnv = { ...process.env, ...parts.givenEnv };
    [sandbox] = await Promise.all([
      startSandbox(plan, options.network ? undefined : gate, hostEnv),
      protection.findRepositories(),
    ]);
    protection.guard(sandbox);
    return sandbox;
  }

  function started(): Promise<Sandbox> {
    starting = starting?.then((running) => (running.alive ? running : start()), start) ?? start();
    return starting;
  }

  /** What the host must start in order to run `argv`. */
  async function wrap<T extends SpawnOptions>(
    argv: readonly string[],
    given: T,
  ): Promise<[readonly string[], T]> {
    given.signal?.throwIfAborted();
    // It becomes $PWD, which a shell keeps as it is written.
    const cwd = absolute(given.cwd ?? '.').replace(/(?<=.)(\/\.)+$/, '');
    if (!argv[0]) return [argv, given];
    if (access.levelOf(realPath(cwd)) === 'hidden' && !['/tmp', access.home].includes(cwd)) {
      throw new SandboxError(`Can't run a command in ${cwd}: confinement hides it.`);
    }
    // Until a command has run, nothing can swap a link under a search, so it needs no sandbox.
    if (given.inspects && !starting && !access.opensDenied()) {
      // An earlier session's command may have left a program in a folder of the project's that is on PATH.
      const isSafe = (folder: string): boolean => folder.startsWith('/') && !isWithin(root, realPath(folder));
      safePath ??= (env.PATH ?? '').split(':').filter(isSafe).join(':') || '/usr/bin:/bin';
      return [argv, { ...given, env: { ...given.env, PATH: safePath } }];
    }
    const running = await started();
    if (!given.inspects) await linked.openFor(argv.join(' '), started, given.signal);
    protection.check();
    const { paths } = await protection.load();
    const wrapped = running.wrap({ argv, cwd, env: { ...NO_UPDATE_CHECKS, ...given.env } }, [
      ...paths,
      ...linked.folders,
    ]);
    return [wrapped.argv, { ...given, cwd: wrapped.cwd, env: wrapped.env }];
  }

  const exec: Workspace['exec'] = async (argv, given = {}) => {
    const wrapped = await wrap(argv, given);
    if (given.inspects) return host.exec(...wrapped);
    const end = protection.during();
    const result = host.exec(...wrapped);
    protection.follow(result);
    // A caller that does not watch its commands can still try again.
    result.then(
      ({ exitCode, stderr }) => exitCode && linked.openAfter(stderr),
      () => {},
    );
    return result.finally(end);
  };
  async function launch(argv: readonly string[], given: SpawnOptions = {}): Promise<WorkspaceProcess> {
    const child = await host.spawn(...(await wrap(argv, given)));
    protection.follow(child.exited);
    return child;
  }
  const standby = createStandby(launch, () => confinement.revision);
  const spawn: Workspace['spawn'] = async (argv, given = {}) => {
    if (!given.inspects || !sandbox || argv.some((word) => word.includes('\0'))) return launch(argv, given);
    given.signal?.throwIfAborted();
    const program = { argv, cwd: absolute(given.cwd ?? '.'), env: given.env ?? {} };
    const child = standby.run(program, given.signal) ?? (await launch(argv, given));
    child.exited.then(() => standby.refill(argv));
    return child;
  };
  const files = guardedFiles({
    access,
    absolute(path) {
      if (path.startsWith(scratch)) prepareScratch();
      return absolute(path);
    },
    async protectedFrom(path) {
      if (isWithin(scratch, path)) return [];
      const { paths } = await protection.load();
      return paths.filter(
        (one) => !approved.some((allowed) => isWithin(one, allowed) && isWithin(allowed, path)),
      );
    },
    apply: (write) => (approved.length > 0 ? protection.accept(write) : write()),
    async removeTree(path) {
      await linked.openFor(`rm ${path}`, started);
      const script = 'rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwX -- "$1"; rm -rf -- "$1"; }';
      const { exitCode, stderr } = await exec(['/bin/sh', '-c', script, 'sh', path]);
      if (exitCode !== 0) throw new SandboxError(`Can't remove ${path}: ${stderr.trim().split('\n').at(-1)}`);
    },
  });
  const dispose = (): Promise<void> => {
    disposal ??= (async () => {
      await starting?.catch(() => {});
      await linked.close();
      await protection.close(() => sandbox?.close());
    })().finally(() => host.dispose());
    return disposal;
  };

  const workspaceWith = <T extends object>(own: T & Pick<Workspace, 'exec' | 'spawn'>): Workspace & T =>
    Object.defineProperties(
      {
        id,
        root,
        hostRoot: root,
        get scratch() {
          return prepareScratch();
        },
        get ripgrepPath() {
          return host.ripgrepPath;
        },
        ...files,
        dispose,
        [Symbol.asyncDispose]: dispose,
      },
      Object.getOwnPropertyDescriptors(own),
    ) as unknown as Workspace & T;

  const confinement: Confinement = {
    async allow(path, level) {
      const real = realPath(absolute(path));
      if (level === 'write') approved.push(real);
      const before = access.levelOf(real);
      if (before === 'write' || before === level) return;
      access.allow(real, level);
      if (!existsSync(real)) awaited.push(real);
      revision++;
      if (sandbox) protection.guard(sandbox);
    },
    share(folder) {
      if (access.shared.includes(folder)) return folder;
      const real = realPath(absolute(folder));
      if (!access.shared.includes(real)) {
        access.shared.push(real);
        revision++;
      }
      return real;
    },
    shared: access.shared,
    get revision() {
      protection.check();
      if (awaited.some(existsSync) || sandbox?.isStale?.()) revision++;
      awaited = awaited.filter((path) => !existsSync(path));
      return revision;
    },
    prepare() {
      if (starting || disposal) return;
      starting = start();
      // The command tries again, and reports the cause.
      starting.catch(() => {});
    },
    beforeCommand: (command, signal) => linked.openFor(command, started, signal),
    sendWarningsTo(listener) {
      warn = listener;
    },
    watch() {
      const [end, refusalsSince] = [protection.during(), gate.watch()];
      return ({ exitCode, output }) => {
        end();
        const refusals = refusalsSince();
        const said = [...refusals.values(), ...notes];
        notes.clear();
        const runAgain = linked.openAfter(output);
        if (runAgain) said.push(RUN_AGAIN);
        const cause =
          refusals.size === 0 && !runAgain
            ? explainFailure({ exitCode, output }, access, !options.network)
            : undefined;
        const explanation = [...said, ...(cause ? [cause] : [])].join(' ');
        return {
          refusedHosts: [...refusals.keys()],
          ...(explanation && { explanation }),
          ...(runAgain && { runAgain }),
        };
      };
    },
    unconfined: workspaceWith({
      ...exceptIn(scratch, hostFiles(absolute), files),
      exec: host.exec,
      spawn: host.spawn,
    }),
  };
  return workspaceWith({
    exec,
    spawn,
    confinement,
    isolated: true,
    get network() {
      return options.network === true || gate.isOpen;
    },
  });
}
