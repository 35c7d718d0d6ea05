import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@kerf/schema/internal';
import { providerFor } from '../sandbox/providers.ts';
import type { Check } from './checks.ts';

const TIMEOUT_MS = 10_000;
const REMEDIES = {
  confined: 'For --sandbox confined: install bubblewrap, on Linux.',
  docker: 'For --sandbox docker: start Docker, or set DOCKER_HOST.',
  k8s: 'For --sandbox k8s: set KUBECONFIG to a cluster where you may make pods.',
};

/** Each is optional, so one that is out of reach is only a warning. */
export function checkSandboxes(): Promise<Check>[] {
  return (['confined', 'docker', 'k8s'] as const).map(async (name): Promise<Check> => {
    const silence = sleep(TIMEOUT_MS, 'no answer in 10 seconds', { ref: false });
    const problem = await Promise.race([probe(name).catch(messageOf), silence]);
    if (problem) return { name, status: 'warning', found: problem, remedy: REMEDIES[name] };
    return { name, status: 'ok', found: name === 'confined' ? 'bubblewrap works' : 'answers' };
  });
}

/** Nothing is made on an engine. Only starting bubblewrap shows whether this host allows it. */
async function probe(name: keyof typeof REMEDIES): Promise<void> {
  const provider = await providerFor(name);
  if (name !== 'confined') return void (await provider.list());
  const labels = { owner: 'kerf', runId: 'doctor', expiresAt: Date.now() + TIMEOUT_MS };
  await (await provider.create({ labels })).dispose();
}
