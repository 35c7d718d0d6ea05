import type { Workspace } from '@kerf/sandbox';
import type { CallContext } from '@kerf/schema';

const WAY_OUT = 'If the command needs that, run it again with unconfined: true, which asks the user.';

/** Call it before a command. What it returns tells the model what confinement did to the command, if anything. */
export function watchConfinement(
  { confinement }: Workspace,
  { closedPaths }: CallContext,
): (exitCode: number | undefined, output: string) => string | undefined {
  const report = confinement?.watch();
  return (exitCode, output) => {
    const { explanation, refusedHosts = [] } = report?.({ exitCode, output }) ?? {};
    const closed =
      closedPaths && `Confinement keeps ${closedPaths.join(', ')} closed, so it may look missing or empty.`;
    // Asking for everything is no answer to a host that the user has just refused.
    const next = refusedHosts.length > 0 ? 'Only the user can allow a host.' : WAY_OUT;
    return explanation || closed ? [explanation, closed, next].filter(Boolean).join(' ') : undefined;
  };
}
