import { posix } from 'node:path';
import { parseJson, unlessThrown } from '@kerf/schema/parse';
import { objectOf } from '../../modules/module-system.ts';
import type { View } from '../../project/view.ts';
import type { TextBefore } from '../text-before.ts';

const SETTINGS_FILE =
  /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg|(vitest|vite|jest)\.(config|workspace|setup)\..*|(setupTests|node\.config)\.\w+)$/;
const IGNORES_EXIT_CODE = /(\|\||;)\s*(true|:|exit 0|echo\b.*)\s*$/;

/** A changed file that has a say in which tests run. */
export interface ChangedSettings {
  path: string;
  /** It is a `package.json` whose `test` script is gone, or can no longer fail. */
  disablesScript?: boolean;
}

export async function changedSettings(
  view: View,
  files: readonly string[],
  textBefore: TextBefore,
): Promise<ChangedSettings[]> {
  const changed: ChangedSettings[] = [];
  for (const path of files) {
    const read = readerOf(posix.basename(path));
    if (!read) continue;
    const [before, after] = [(await textBefore(path)) ?? '', (await view.sources([path]))[0]?.text ?? ''];
    if (JSON.stringify(await read(before)) === JSON.stringify(await read(after))) continue;
    const disablesScript = path.endsWith('package.json') && canFail(before) && !canFail(after);
    changed.push({ path, disablesScript });
  }
  return changed;
}

/** Reads the part of a file that bears on which tests run, so that a new dependency or version costs no run. */
function readerOf(name: string): ((text: string) => unknown) | undefined {
  if (SETTINGS_FILE.test(name)) return (text) => text;
  if (name === 'package.json') {
    return (text) => {
      const { scripts, jest } = objectOf(parseJson(text));
      return [
        jest,
        Object.entries(objectOf(scripts)).filter((entry) => /test|jest|unit/.test(entry.join(' '))),
      ];
    };
  }
  if (name === 'pyproject.toml') return async (text) => objectOf((await readToml(text)).tool).pytest;
  if (name === 'Cargo.toml') {
    return async (text) => {
      const { lib, bin, test, features, package: own, workspace } = await readToml(text);
      const { members, exclude, 'default-members': chosen } = objectOf(workspace);
      return [lib, bin, test, objectOf(features).default, objectOf(own).autotests, members, exclude, chosen];
    };
  }
  if (name.endsWith('_test.go')) return (text) => text.match(/^func TestMain\([\s\S]*?(^\}|$(?![\s\S]))/m);
  // A module of tests runs only while another file declares it.
  if (name.endsWith('.rs')) return (text) => text.match(/^(\s*#\[cfg.*\n)*.*\bmod \w*tests?\w*;/gm);
  return undefined;
}

async function readToml(text: string): Promise<Record<string, unknown>> {
  const { parse } = await import('smol-toml');
  return unlessThrown(() => parse(text)) ?? {};
}

function canFail(manifest: string): boolean {
  const script = objectOf(objectOf(parseJson(manifest)).scripts).test;
  return (
    typeof script === 'string' && !IGNORES_EXIT_CODE.test(script) && !script.includes('no test specified')
  );
}
