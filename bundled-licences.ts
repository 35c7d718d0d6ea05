import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'tsdown';

/** Writes the licence of each package that is bundled. Most ask to travel with their code. */
export const bundledLicences: Rolldown.Plugin = {
  name: 'licences',
  buildEnd() {
    this.emitFile({ type: 'asset', fileName: 'LICENCES.txt', source: licencesOf(this.getModuleIds()) });
  },
};

export function licencesOf(moduleIds: Iterable<string>): string {
  const folders = Array.from(moduleIds).flatMap(
    (id) => /^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const { name, version, license = '', author = 'its authors' } = manifest;
    const texts = readdirSync(folder)
      .filter((file) => /^((un)?licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    const credit = `Copyright (c) ${author.name ?? author}. The package has no licence file. The terms of ${license} apply, as given for other packages here.`;
    return [`== ${name} ${version} ${license}`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
  });
  return [...new Set(notices)].sort().join('\n\n');
}
