export { copyFolderIn } from '../manager/copy/copy-folder-in.ts';
export { type ListedWorkspace, listWorkspaces, pruneWorkspaces } from '../manager/leftovers.ts';
export type { Engine, ExecListener, ExecStream } from '../remote/engine.ts';
export { readLabels, WORKSPACE_LABEL, writeLabels } from '../remote/labels.ts';
export { CONTAINER_HOME, CONTAINER_ROOT, CONTAINER_STATE, IDLE_COMMAND } from '../remote/layout.ts';
export {
  BUILD_DEFAULT_IMAGE,
  type ContainerOptions,
  type ContainerResources,
  containerOptionsSchema,
  DEFAULT_IMAGE,
  resourcesSchema,
} from '../remote/options.ts';
export { remoteProvider } from '../remote/remote-provider.ts';
