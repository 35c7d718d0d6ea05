import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from '../packages.ts';

export const tarballFolder = () => join(tmpdir(), 'tarballs');
export const tarballOf = (name) => join(tarballFolder(), `kerf-${name}.tgz`);

export default async function pack() {
  await execa(process.execPath, ['scripts/pack.ts', tarballFolder()], { cwd: ROOT });
}
