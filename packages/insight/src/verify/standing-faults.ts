import type { ChangeToVerify } from '@kerf/sandbox';
import { decodeText, readMany } from '@kerf/sandbox/files';
import { type Finding, ValidationError } from '@kerf/schema';
import { whyInvalid } from '../check/broken-callers.ts';
import { checkEdit, SYNTAX_ERROR } from '../check/check-edit.ts';
import { dataParser } from '../check/data-syntax.ts';
import { SAMPLES } from '../commands/find-commands.ts';
import { inBatches } from '../files/disk.ts';
import { familyOf } from '../files/languages.ts';
import type { View } from '../project/view.ts';
import { resolverOf } from '../resolve/resolver.ts';
import { linesOf } from '../syntax/lines.ts';

type Reports = NonNullable<ChangeToVerify['reported']>;

/**
 * What the change is known to have broken, with no command run: syntax errors that it brought, manifests
 * included, and the reported callers that still don't fit.
 */
export async function standingFaults(
  view: View,
  files: readonly string[],
  reported: Reports,
  copyBefore: () => Promise<string | undefined>,
): Promise<Finding[]> {
  const faults = await newSyntaxErrors(view, files, reported, copyBefore);
  // A file that does not parse may seem to have lost every name.
  if (faults.length === 0)
    for (const report of reported) faults.push(...(await unmendedCallers(view, report)));
  return [...new Map(faults.map((fault) => [JSON.stringify(fault), { ...fault, related: true }])).values()];
}

/** The old tree is copied only when a changed file has an error now. */
async function newSyntaxErrors(
  view: View,
  files: readonly string[],
  reported: Reports,
  copyBefore: () => Promise<string | undefined>,
): Promise<Finding[]> {
  const { has } = await view.tree();
  const wasReported = (path: string): boolean =>
    reported.some(({ findings }) => findings.some((each) => each.path === path && isSyntaxError(each)));
  // The tree leaves out ignored files.
  const parsed = files.filter(
    (path) => (has(path) || wasReported(path)) && !SAMPLES.test(path) && (familyOf(path) ?? dataParser(path)),
  );

  const errors: Finding[] = [];
  for await (const batch of inBatches(parsed, { signal: view.options.signal })) {
    for (const source of await view.disk.read(batch)) {
      if (!source || source.obstacle) continue;
      const { path, text: after } = source;
      const present = await checkEdit(view, { path, before: undefined, after });
      if (present.length === 0) continue;
      const copy = await copyBefore();
      if (copy) {
        const [old] = await readMany(view.memory.workspace, [`${copy}/${path}`]);
        const before = old && decodeText(old)?.text;
        errors.push(...(await checkEdit(view, { path, before, after })).filter(isSyntaxError));
      } else if (wasReported(path)) errors.push(...present);
    }
  }
  return errors;
}

function isSyntaxError({ message }: Finding): boolean {
  return message.startsWith(SYNTAX_ERROR);
}

/**
 * Lines move and calls are rewritten, so a report counts as unfixed while its file has any invalid use of the symbol.
 */
async function unmendedCallers(view: View, { path: edited, findings }: Reports[number]): Promise<Finding[]> {
  const callers = findings.filter((finding) => finding.line !== undefined && !isSyntaxError(finding));
  const symbols = new Set(callers.map(({ message }) => symbolIn(message)));
  const paths = new Set(callers.map(({ path }) => path));
  // A finding with no line says that the list was cut, and the callers past it are broken all the same.
  if (findings.some(({ line }) => line === undefined)) {
    for (const symbol of symbols) for (const path of await filesNaming(view, symbol)) paths.add(path);
  }

  const standing: Finding[] = [];
  for (const path of paths) {
    const unit = familyOf(path) === familyOf(edited) ? await view.unit(path) : undefined;
    if (!unit) continue;
    for (const mention of unit.mentions) {
      // A call may name the symbol by an alias, so every call is looked at.
      const isCall = mention.argumentCount !== undefined || mention.argumentNames !== undefined;
      if (mention.role === 'definition' || !(isCall || symbols.has(mention.name))) continue;
      const message = whyInvalid(await resolverOf(view).follow(mention.route), mention, unit, edited);
      if (message && symbols.has(symbolIn(message)))
        standing.push({ path, line: linesOf(unit).placeOf(mention.start).line, message });
    }
  }
  return standing;
}

function symbolIn(message: string): string {
  return message.slice(0, message.indexOf(' '));
}

async function filesNaming(view: View, symbol: string): Promise<string[]> {
  try {
    return (await view.mentioning(symbol.slice(symbol.lastIndexOf('.') + 1))).map(({ path }) => path);
  } catch (error) {
    if (error instanceof ValidationError) return [];
    throw error;
  }
}
