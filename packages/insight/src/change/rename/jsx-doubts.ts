import { escapeRegExp } from '@kerf/schema/text';
import { kindOf } from '../../files/languages.ts';
import type { View } from '../../project/view.ts';
import { placeName } from '../../questions/describe.ts';
import { isShared, type TargetSymbol } from '../../resolve/targets.ts';

const RUNTIME_FILE = /(^|\/)jsx(-dev)?-runtime(\/index)?\.[cm]?[jt]sx?$/;
const RUNTIME_EXPORT = /^(jsx(s|DEV|Template|Attr|Escape)?|Fragment|createElement|JSX)$/;
/** What stands before the name in a pragma, or in the settings of TypeScript, Babel or esbuild. */
const FACTORY = String.raw`(?:@jsx(?:Frag)?\s+|\b(?:jsx(?:Fragment|Factory|FragmentFactory)|pragma(?:Frag)?)['"]?\s*:\s*['"])(?:[\w$]+\.)*`;

/** JSX is compiled to calls that no source spells: of a runtime's exports, or of the factory that is set. */
export async function jsxDoubts(view: View, target: TargetSymbol): Promise<string[]> {
  const { name, family, declarations } = target;
  if (family !== 'script') return [];
  const doubts: string[] = [];
  if (RUNTIME_EXPORT.test(name) && !target.isMember && isShared(target)) {
    const runtime = (await view.files()).tree.files.find((path) => RUNTIME_FILE.test(path));
    if (runtime) doubts.push(`${runtime} may export it to compiled JSX`);
  }
  const factory = new RegExp(`${FACTORY}${escapeRegExp(name)}(?![\\w$])`);
  const isLocal = declarations.every(({ local }) => local);
  for (const source of isLocal ? [] : await view.mentioning(name)) {
    const offset = kindOf(source.path) === 'docs' ? -1 : source.text.search(factory);
    if (offset >= 0) doubts.push(`${placeName(source, offset)} may have compiled JSX call it`);
  }
  return doubts;
}
