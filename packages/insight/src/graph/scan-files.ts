import { inBatches } from '../files/batches.ts';
import { contentStamp } from '../files/disk.ts';
import type { View } from '../project/view.ts';
import { isScanned, scanFile } from '../syntax/scan.ts';
import { scanText } from '../syntax/script/scan-script.ts';
import type { ImportScan } from '../syntax/unit.ts';

/** Rescanning this share of the files costs less than writing the cache. */
const UNSAVED_SHARE = 0.005;

/** The imports of each file, parsing only those that changed since they were last scanned. */
export async function scanFiles(
  { memory, disk, options, tree }: View,
  paths: readonly string[],
): Promise<Map<string, ImportScan>> {
  const cached = await memory.scans.load();
  const scanned = paths.filter(isScanned);
  const scans = new Map<string, ImportScan>();
  const stale = scanned.filter((path) => {
    const entry = cached.get(path);
    if (entry && entry.stamp === disk.stamp(path)) scans.set(path, entry.scan);
    return !scans.has(path);
  });
  let changed = 0;
  for await (const batch of inBatches(stale, options)) {
    for (const source of await disk.read(batch)) {
      if (!source) continue;
      const { path, text, obstacle } = source;
      const stamp = disk.stamp(path) ?? contentStamp(source);
      let entry = cached.get(path);
      if (entry?.stamp !== stamp) {
        entry = { stamp, scan: obstacle ? structuredClone(scanText(text)) : await scanFile(path, text) };
        cached.set(path, entry);
        changed++;
      }
      scans.set(path, entry.scan);
    }
  }
  if (changed > cached.size * UNSAVED_SHARE) {
    const { has } = await tree();
    for (const path of cached.keys()) if (!has(path)) cached.delete(path);
    await memory.scans.save();
  }
  return scans;
}
