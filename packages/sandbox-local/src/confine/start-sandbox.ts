import { startBubblewrap } from './linux/bubblewrap.ts';
import type { Gate } from './network/gate.ts';
import { createProxy, upstreamOf } from './network/proxy.ts';
import type { Sandbox, SandboxPlan } from './sandbox.ts';
import { startSeatbelt } from './seatbelt.ts';
import { configuredProxy } from './tool-settings.ts';

/** Starts this system's sandbox. Without a `gate`, commands have the host's network. */
export function startSandbox(
  plan: Omit<SandboxPlan, 'proxy'>,
  gate: Gate | undefined,
  hostEnv: NodeJS.ProcessEnv,
): Promise<Sandbox> {
  const proxy = gate && {
    gate,
    serve: createProxy(gate, upstreamOf(hostEnv, configuredProxy(plan.env, plan.access.home))),
  };
  return (process.platform === 'darwin' ? startSeatbelt : startBubblewrap)({ ...plan, proxy });
}
