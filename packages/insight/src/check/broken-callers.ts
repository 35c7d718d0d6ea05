import type { Finding } from '@kerf/schema';
import type { View } from '../project/view.ts';
import { fullName } from '../questions/describe.ts';
import type { Meaning } from '../resolve/meaning.ts';
import { resolverOf } from '../resolve/resolver.ts';
import { linesOf } from '../syntax/lines.ts';
import type { Declaration, Mention, Unit } from '../syntax/unit.ts';
import { faultOfCall } from './call-fit.ts';
import { findSuspects } from './suspects.ts';

/** The edited file, either before or after the edit. */
interface Side {
  view: View;
  unit: Unit;
}

/** Finds the callers that were valid before an edit and aren't now. Nothing is searched unless a signature changed. */
export async function brokenCallers(before: Side, after: Side): Promise<Finding[]> {
  const now = signaturesOf(after.unit);
  const changed = [...signaturesOf(before.unit)]
    .filter(([name, { shape }]) => now.get(name)?.shape !== shape)
    .map(([, { declaration }]) => declaration);
  // Python's modules also export what they import, but few callers rely on that.
  const offered = changed.filter(
    ({ alias }) => !alias || before.unit.family !== 'python' || before.unit.path.endsWith('__init__.py'),
  );
  const { suspects, gaps } = await findSuspects(
    before.view,
    before.unit,
    offered,
    await lostWithStars(before, after),
  );

  // First, as a long list is cut at its end.
  const findings = new Map<string, Finding>(
    gaps.map((message) => [message, { path: after.unit.path, message }]),
  );
  const note = (unit: Unit, mention: Mention, message: string | undefined): void => {
    const { line } = linesOf(unit).placeOf(mention.start);
    if (message) findings.set(`${unit.path}:${line}:${message}`, { path: unit.path, line, message });
  };
  const names = new Set<string>();
  for (const [mention, unit] of suspects) {
    if (unit === before.unit) names.add(mention.name);
    else if (
      !whyInvalid(await resolverOf(before.view).follow(mention.route), mention, unit, before.unit.path)
    ) {
      note(
        unit,
        mention,
        whyInvalid(await resolverOf(after.view).follow(mention.route), mention, unit, before.unit.path),
      );
    }
  }
  for (const { name } of offered) names.add(name);
  for (const name of names) {
    const [was, is] = [await ownMisfits(before, name), await ownMisfits(after, name)];
    if (was.length === 0) for (const [mention, message] of is) note(after.unit, mention, message);
  }
  return [...findings.values()];
}

/** Dropping `export * from` takes away every name of that module. */
async function lostWithStars(before: Side, after: Side): Promise<string[]> {
  const specifiers = ({ unit }: Side): string[] =>
    unit.exports.wildcards.flatMap((route) => (route.op === 'module' ? route.specifier : []));
  const names: string[] = [];
  for (const specifier of specifiers(before).filter((one) => !specifiers(after).includes(one))) {
    const [path] = [await before.view.resolve(before.unit.path, specifier, [])].flat();
    names.push(...((path && (await before.view.unit(path))?.exports.bindings.keys()) || []));
  }
  return names;
}

async function ownMisfits({ view, unit }: Side, name: string): Promise<[Mention, string][]> {
  const misfits: [Mention, string][] = [];
  for (const mention of unit.mentions) {
    if (mention.name !== name || mention.role === 'definition') continue;
    const message = whyInvalid(await resolverOf(view).follow(mention.route), mention, unit, unit.path);
    if (message) misfits.push([mention, message]);
  }
  return misfits;
}

/** Why a reference is no longer valid for its declaration, if it isn't. The message starts with the symbol's name. */
export function whyInvalid(
  meaning: Meaning,
  { name, role, comment, route, ...call }: Mention,
  unit: Unit,
  edited: string,
): string | undefined {
  if (comment) return undefined;
  if (meaning.is === 'missing') {
    if (role === 'import' || (role === 'export' && route.op === 'member'))
      return `${name} is imported here, but ${edited} no longer exports it.`;
    // A broken import is reported once, and not at each use.
    const isImported =
      route.op === 'name' &&
      unit.aliases.some(
        (alias) => alias.name === name && (unit.family !== 'script' || alias.scope !== unit.exports),
      );
    return isImported ? undefined : `${name} is used here, but ${edited} no longer has it.`;
  }
  if (meaning.is !== 'symbol' || meaning.mixed) return undefined;
  const fault = faultOfCall(meaning.declarations, call);
  return fault && `${fullName(meaning.declarations[0] as Declaration)} ${fault}`;
}

/** What callers rely on: each name that a file exports, and which arguments it takes. */
export function signaturesOf(unit: Unit): Map<string, { shape: string; declaration: Declaration }> {
  const offered = [
    ...unit.declarations.filter(({ local }) => !local),
    ...unit.aliases.filter(({ scope }) => scope === unit.exports),
  ];
  const signatures = new Map<string, { shape: string; declaration: Declaration }>();
  for (const declaration of offered) {
    const { arity, alias, exported } = declaration;
    const name = `${alias ? 'export ' : ''}${fullName(declaration)}`;
    const known = signatures.get(name);
    const shape = `${known?.shape ?? ''}(${exported} ${arity?.least} ${arity?.most} ${JSON.stringify(arity?.parameters)})`;
    signatures.set(name, { shape, declaration: known?.declaration ?? declaration });
  }
  return signatures;
}
