/** The engine makes these two folders, owned by the container's user. */
export const CONTAINER_ROOT = '/workspace';
export const CONTAINER_STATE = '/kerf';

export const CONTAINER_HOME: string = `${CONTAINER_STATE}/home`;
export const CONTAINER_SCRATCH: string = `${CONTAINER_STATE}/scratch`;

/** The container's first process. While it waits it reaps orphans, and it outlives a command that kills all it can. */
export const IDLE_COMMAND: readonly string[] = [
  'sh',
  '-c',
  `trap 'exit 0' TERM; while :; do command eval 'sleep 2147483 & wait $!'; [ $? != 127 ] || exit 127; done`,
];
