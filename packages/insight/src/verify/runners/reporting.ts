import { posix } from 'node:path';
import type { Workspace } from '@kerf/sandbox';
import { decodeText, readMany } from '@kerf/sandbox/files';
import { parseJson } from '@kerf/schema/parse';
import { foldersAbove } from '../../files/tree.ts';
import { objectOf } from '../../modules/module-system.ts';
import type { PlannedCheck } from '../../project/project.ts';
import { findRunner } from './find-runner.ts';
import type { Report, Runner, RunRecord } from './runner.ts';

const MAX_REPORT_BYTES = 64 * 1024 * 1024;

/** A test command, made to report each test's result. */
export interface Reporting {
  runner: Runner;
  /** Shell source that takes the command's place. */
  script: string;
  read(output: string): Promise<Report | undefined>;
}

/** `folder` is for the report. Gives `undefined` when the command's runner is not known. */
export async function prepareReporting(
  { workspace, root, hasFile }: { workspace: Workspace; root: string; hasFile(path: string): boolean },
  { command, directory }: PlannedCheck,
  folder: string,
): Promise<Reporting | undefined> {
  async function read(path: string): Promise<string | undefined> {
    const [bytes] = await readMany(workspace, [posix.resolve(root, path)], { maxBytes: MAX_REPORT_BYTES });
    return bytes && bytes.length < MAX_REPORT_BYTES ? decodeText(bytes)?.text : undefined;
  }
  const manifest = parseJson((await read(posix.join(directory, 'package.json'))) ?? '');
  const found = findRunner(command, objectOf(objectOf(manifest).scripts));
  if (!found) return undefined;
  const { runner, separator } = found;
  const file = `${folder}/report`;
  const { flags, setup = '', files = {} } = runner.reporting(file);
  if (flags && separator === undefined) return undefined;
  for (const [path, text] of Object.entries({ [file]: '', ...files })) await workspace.writeFile(path, text);

  const folders = foldersAbove(posix.join(directory, 'file'));
  const record: Omit<RunRecord, 'report' | 'output'> = {
    placeOf(path) {
      // pytest writes paths from the folder of its settings, which may lie above the command's.
      const places = folders.map((each) => posix.relative(root, posix.resolve(root, each, path)) || '.');
      return places.find(hasFile) ?? (places[0] as string);
    },
    async readNearest(name) {
      for (const place of folders.map((each) => posix.join(each, name))) {
        const text = await read(place);
        if (text !== undefined) return { place, text };
      }
      return undefined;
    },
  };
  return {
    runner,
    script: `${setup}\n${command}${flags ? `${separator}${flags}` : ''}`,
    read: async (output) => runner.read({ ...record, output, report: (await read(file)) ?? '' }),
  };
}
