export { copyFolderIn } from './copy/copy-folder-in.ts';
export { type ListedWorkspace, listWorkspaces, pruneWorkspaces } from './leftovers.ts';
