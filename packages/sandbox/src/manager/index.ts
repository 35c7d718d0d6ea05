export { copyFolderIn } from './copy/copy-folder-in.ts';
export { type ListedWorkspace, listWorkspaces, type Pruned, pruneWorkspaces } from './leftovers.ts';
