import { readMany } from '@kerf/sandbox/files';
import { kindOf } from '../../files/languages.ts';
import type { View } from '../../project/view.ts';
import { splitRustTests } from '../declared/read-tests.ts';
import type { TextBefore } from '../text-before.ts';
import type { ChangedSettings } from './runner-settings.ts';
import { hasInlineTests } from './test-changes.ts';

/** Data, snapshots and helpers. */
const TEST_SUPPORT =
  /(^|\/)(tests?|specs?|__(tests|mocks|snapshots|fixtures)__|fixtures?|testdata|test[-_]?(helpers?|utils?|support))(\/|\.\w+$)|\.snap$/;
/** These have a say in which tests run, but are the code's own. */
const RUST_CODE = /\.rs$|(^|\/)Cargo\.toml$/;

/** A change, to be parted into its tests with all that they need, and the code that they test. */
export interface SplitChange {
  view: View;
  textBefore: TextBefore;
  /** All that the change touched. */
  files: readonly string[];
  settings: readonly ChangedSettings[];
}

/** Contents by path. `undefined` stands for no file. */
type Overlay = Map<string, Uint8Array | string | undefined>;

export function isTestSide({ settings }: SplitChange, path: string): boolean {
  if (kindOf(path) === 'test' || TEST_SUPPORT.test(path)) return true;
  if (/(^|\/)snapshots\//.test(path)) return kindOf(path) !== 'source';
  return !RUST_CODE.test(path) && settings.some((each) => each.path === path);
}

/** The present tests, to lay over the old code. A Rust file gets its old code and its present tests. */
export async function testSide(change: SplitChange): Promise<Overlay> {
  const { view, textBefore, files } = change;
  const overlay = await read(
    view,
    files.filter((path) => isTestSide(change, path)),
  );
  const mixed = files.filter((path) => hasInlineTests(path) && !overlay.has(path));
  for (const { path, text, obstacle } of await view.sources(mixed)) {
    const old = await textBefore(path);
    if (obstacle || old === undefined) continue;
    const [{ code }, { tests }] = [await splitRustTests(path, old), await splitRustTests(path, text)];
    overlay.set(path, `${code}\n${tests}\n`);
  }
  return overlay;
}

/** The rest of the change. */
export function codeSide(change: SplitChange): Promise<Overlay> {
  return read(
    change.view,
    change.files.filter((path) => !isTestSide(change, path)),
  );
}

async function read({ memory, options }: View, paths: readonly string[]): Promise<Overlay> {
  const readable = paths.filter((path) => options.mayRead?.(path) !== false);
  const contents = await readMany(memory.workspace, readable);
  return new Map(readable.map((path, index) => [path, contents[index]]));
}
