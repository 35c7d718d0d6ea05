/** Apart from the checks, since the single file has no engines and so must advise nothing. */
export const ENGINE_REMEDIES: { docker?: string; k8s?: string } = {
  docker: 'For --sandbox docker: start Docker, or set DOCKER_HOST.',
  k8s: 'For --sandbox k8s: set KUBECONFIG to a cluster where you may make pods.',
};
