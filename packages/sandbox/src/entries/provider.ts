export { copyFolderIn, sendFiles } from '../manager/copy/send-files.ts';
export { type ListedWorkspace, listWorkspaces, pruneWorkspaces } from '../manager/leftovers.ts';
export {
  CONTAINER_HOME,
  CONTAINER_ROOT,
  CONTAINER_STATE,
  type ContainerOptions,
  type ContainerResources,
  containerOptionsSchema,
  DEFAULT_IMAGE,
  DEFAULT_IMAGE_HINT,
  IDLE_COMMAND,
  readLabels,
  resourcesSchema,
  WORKSPACE_LABEL,
  writeLabels,
} from '../remote/container.ts';
export type { ContainerEngine, ExecListener, ExecStream } from '../remote/engine.ts';
export { remoteProvider } from '../remote/remote-provider.ts';
