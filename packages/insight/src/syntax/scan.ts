import { familyOf, isNeighbour } from '../files/languages.ts';
import { parseUnit } from './parse-unit.ts';
import { loadOxc } from './script/load-oxc.ts';
import { scanScript, scanText } from './script/scan-script.ts';
import type { ImportScan } from './unit.ts';

export function isScanned(path: string): boolean {
  return familyOf(path) !== undefined || isNeighbour(path, 'script');
}

export async function scanFile(path: string, text: string): Promise<ImportScan> {
  const family = familyOf(path);
  if (!family) return copyOf(scanText(text));
  if (family === 'script') return copyOf(scanScript(await loadOxc(), path, text));
  const { imports, packageName, declarations, mentions } = await parseUnit(path, text, family);
  if (packageName === undefined) return copyOf({ imports });
  const shared = declarations.filter(({ local, owner }) => !local && (!owner || family === 'go'));
  const used = mentions.filter(
    ({ role, quoted, name }) =>
      role !== 'definition' && !quoted && (family === 'go' || /^\p{Lu}/u.test(name)),
  );
  const [declares, mentioned] = [shared, used].map((list) => [...new Set(list.map(({ name }) => name))]);
  return copyOf({
    imports,
    package: { name: packageName, declares: declares ?? [], mentions: mentioned ?? [] },
  });
}

/** A slice of a string keeps the whole string in memory, and a scan outlives its file's text. */
function copyOf(scan: ImportScan): ImportScan {
  return JSON.parse(JSON.stringify(scan));
}
