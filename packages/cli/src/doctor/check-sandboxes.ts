import { setTimeout as sleep } from 'node:timers/promises';
import type { SandboxProvider } from '@kerf/sandbox';
import { messageOf } from '@kerf/schema/utils';
import { SANDBOXES } from '../sandbox/flags.ts';
import { providerFor } from '../sandbox/providers.ts';
import type { Check } from './checks.ts';
import { ENGINE_REMEDIES } from './remedies.ts';

const TIMEOUT_MS = 10_000;

/** Each is optional, so one that is out of reach is only a warning. */
export async function checkSandboxes(): Promise<Check[]> {
  const remedies = { confined: 'For --sandbox confined: install bubblewrap, on Linux.', ...ENGINE_REMEDIES };
  const loading = SANDBOXES.map((name) => ({ name, provider: providerFor(name) }));
  await Promise.allSettled(loading.map(({ provider }) => provider));
  const checks = loading.map(async ({ name, provider }): Promise<Check> => {
    const silence = sleep(TIMEOUT_MS, 'no answer in 10 seconds', { ref: false });
    const problem = await Promise.race([
      provider.then((ready) => probe(name, ready)).catch(messageOf),
      silence,
    ]);
    if (problem) return { name, status: 'warning', found: problem, remedy: remedies[name] };
    return { name, status: 'ok', found: name === 'confined' ? 'bubblewrap works' : 'answers' };
  });
  return Promise.all(checks);
}

/** Nothing is made on an engine. Only starting bubblewrap shows whether this host allows it. */
async function probe(name: string, provider: SandboxProvider): Promise<void> {
  if (name !== 'confined') return void (await provider.list());
  const labels = { owner: 'kerf', runId: 'doctor', expiresAt: Date.now() + TIMEOUT_MS };
  await (await provider.create({ labels })).dispose();
}
