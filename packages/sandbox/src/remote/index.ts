export type { Engine, ExecListener, ExecStream } from './engine.ts';
export { readLabels, WORKSPACE_LABEL, writeLabels } from './labels.ts';
export { CONTAINER_HOME, CONTAINER_ROOT, CONTAINER_STATE, IDLE_COMMAND } from './layout.ts';
export {
  BUILD_DEFAULT_IMAGE,
  type ContainerOptions,
  type ContainerResources,
  containerOptionsSchema,
  DEFAULT_IMAGE,
  resourcesSchema,
} from './options.ts';
export { remoteProvider } from './remote-provider.ts';
