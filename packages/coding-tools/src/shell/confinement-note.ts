import type { Workspace } from '@kerf/sandbox';
import type { CallContext } from '@kerf/schema';

const WAY_OUT = 'If the command needs that, run it again with unconfined: true, which asks the user.';

type Explain = (exitCode: number | undefined, output: string) => string | undefined;

/** Call it before a command. What it returns tells the model what confinement did to the command, if anything. */
export function watchConfinement({ confinement }: Workspace, { closedPaths }: CallContext): Explain {
  const report = confinement?.watch();
  return (exitCode, output) => {
    const { explanation, refusedHosts = [], runAgain } = report?.({ exitCode, output }) ?? {};
    const closed =
      closedPaths && `Confinement keeps ${closedPaths.join(', ')} closed, so it may look missing or empty.`;
    // Asking for everything is no answer to a host that the user has just refused.
    const next = refusedHosts.length > 0 ? 'Only the user can allow a host.' : !runAgain && WAY_OUT;
    return explanation || closed ? [explanation, closed, next].filter(Boolean).join(' ') : undefined;
  };
}

/** The same for a job, whose output is read many times. Each reading tells what happened since the last. */
export function watchJob(workspace: Workspace, context: CallContext): { explain: Explain; end(): void } {
  let watch: Explain | undefined = watchConfinement(workspace, context);
  let untold: string | undefined;
  return {
    end() {
      untold = watch?.(undefined, '');
      watch = undefined;
    },
    explain(exitCode, output) {
      // The next watch starts first, so that a question about a host is not withdrawn in between.
      const next = watchConfinement(workspace, {});
      const note = (watch ?? next)(exitCode, output);
      watch &&= next;
      const told = untold ?? note;
      untold = undefined;
      return told;
    },
  };
}
