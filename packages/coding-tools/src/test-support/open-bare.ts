import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { openLocalWorkspace } from '@kerf/sandbox-local';
import { temporaryFolder } from '@kerf/testing';
import type { OpenWorkspace } from './tool-cases.ts';

const PROGRAMS = 'sh env xargs find grep head tr cat cp mv rm rmdir mkdir mkfifo ln ls chmod readlink'.split(
  ' ',
);

const pathOf = (program: string) =>
  process.env.PATH?.split(':')
    .map((folder) => `${folder}/${program}`)
    .find((path) => existsSync(path));

export const hasBusyBox = pathOf('busybox') !== undefined;

/** A host folder as a small image would have it: no fast paths, and only a few programs. */
export function openBare({ git = false, busyBox = false }): OpenWorkspace {
  return async () => {
    const bin = temporaryFolder();
    const applets = busyBox ? execFileSync('busybox', ['--list']).toString().split('\n') : [];
    for (const name of git ? [...PROGRAMS, 'git'] : PROGRAMS) {
      symlinkSync(pathOf(applets.includes(name) ? 'busybox' : name) ?? name, `${bin}/${name}`);
    }
    const workspace = await openLocalWorkspace(temporaryFolder(), { env: { PATH: bin } });
    return {
      ...workspace,
      ripgrepPath: undefined,
      walk: undefined,
      appendFile: undefined,
      hostRoot: undefined,
    };
  };
}
