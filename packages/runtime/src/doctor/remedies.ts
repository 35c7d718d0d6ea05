/** This is a module of its own so that the single-file build, which has no engines, can replace it. */
export const ENGINE_REMEDIES: { docker?: string; k8s?: string } = {
  docker: 'For --sandbox docker: start Docker, or set DOCKER_HOST.',
  k8s: 'For --sandbox k8s: set KUBECONFIG to a cluster where you may make pods.',
};
