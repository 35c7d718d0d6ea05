import { REDACTOR } from '../secrets/redactor.ts';
import { HOLD, type Hold, WAITING, type WaitingCalls } from '../tools/activity.ts';
import type { Workspace } from '../workspace.ts';
import type { Keyring } from './clone/keyring.ts';

const USES = new Set<PropertyKey>([
  'exec',
  'spawn',
  'stat',
  'realpath',
  'readBytes',
  'writeFile',
  'remove',
  'readMany',
]);

interface Management {
  keyring: Keyring;
  waiting: WaitingCalls | undefined;
  idleTimeoutMs: number | undefined;
  dispose(why: { idle: boolean }): Promise<void>;
}

/** A provider's workspace, with its run's secrets and idle limit. A proxy, so that members added later pass. */
export function manage(workspace: Workspace, management: Management): Workspace {
  const { keyring, waiting, idleTimeoutMs } = management;
  const idle =
    idleTimeoutMs === undefined
      ? undefined
      : watchIdle(idleTimeoutMs, {
          isExcused: () => Boolean(waiting?.size),
          // The run tries again when it is disposed of, and reports a failure then.
          onIdle: () => void management.dispose({ idle: true }).catch(() => {}),
        });
  const dispose = (): Promise<void> => {
    idle?.stop();
    return management.dispose({ idle: false });
  };
  const added: Record<PropertyKey, unknown> = {
    dispose,
    [Symbol.asyncDispose]: dispose,
    [HOLD]: idle?.hold,
    [WAITING]: waiting,
  };
  return new Proxy(workspace, {
    get(target, key) {
      if (key === REDACTOR) return keyring.redactor;
      if (Object.hasOwn(added, key)) return added[key];
      const member = Reflect.get(target, key);
      if (typeof member !== 'function') return member;
      if (!idle || !USES.has(key)) return member.bind(target);
      return (...args: unknown[]) => idle.hold(() => member.apply(target, args));
    },
  });
}

export interface IdleWatch {
  hold: Hold;
  stop(): void;
}

/** Calls `onIdle` once nothing has been held for `timeoutMs`. It keeps no process alive. */
function watchIdle(
  timeoutMs: number,
  { isExcused, onIdle }: { isExcused(): boolean; onIdle(): void },
): IdleWatch {
  let holds = 0;
  let timer: NodeJS.Timeout | undefined = setTimeout(() => {
    if (holds > 0 || isExcused()) return void timer?.refresh();
    stop();
    onIdle();
  }, timeoutMs).unref();

  function stop(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  return {
    stop,
    async hold(work) {
      holds++;
      try {
        return await work();
      } finally {
        holds--;
        timer?.refresh();
      }
    },
  };
}
