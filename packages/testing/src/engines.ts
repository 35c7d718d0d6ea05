/** The images that `.ci/engines/up` loads: one with BusyBox alone, and one with bash and git. */
export const TEST_IMAGES = {
  busybox: 'kerf.invalid/busybox:test',
  debian: 'kerf.invalid/debian:test',
} as const;

const ENGINES = {
  docker: { title: 'Docker engine', from: 'KERF_TEST_DOCKER_HOST', to: 'DOCKER_HOST' },
  k8s: { title: 'Kubernetes cluster', from: 'KERF_TEST_KUBECONFIG', to: 'KUBECONFIG' },
} as const;

/**
 * Points this process at a test engine, and gives the variable that points a child there. Without an engine it says
 * that `what` is skipped and gives `undefined`. A developer's own engine is never used.
 */
export function useEngine(name: keyof typeof ENGINES, what: string): Record<string, string> | undefined {
  const { title, from, to } = ENGINES[name];
  const address = process.env[from];
  if (address) {
    process.env[to] = address;
    return { [to]: address };
  }
  const reason = `there is no test ${title} (${from} is not set; .ci/engines/up starts one).`;
  process.stderr.write(`Skipped ${what}: ${reason}\n`);
  return undefined;
}
