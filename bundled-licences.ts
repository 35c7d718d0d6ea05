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
    const { name, version, license = '' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [
      `== ${name} ${version} ${license}`,
      ...files.map((file) => readFileSync(join(folder, file), 'utf8')),
    ].join('\n\n');
  });
  return [...new Set(notices)].sort().join('\n\n');
}
