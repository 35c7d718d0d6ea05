import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type DeadSymbol,
  type Definition,
  type Duplicate,
  dependentsByKind,
  type Impact,
  type Match,
  type Profile,
  type References,
  type Trace,
} from '@kerf/insight';
import { ConfigError } from '@kerf/schema';
import { type AnswerFlags, answer, type Question } from './answer.ts';
import { drawImpact } from './mermaid.ts';

export async function profile(flags: AnswerFlags): Promise<void> {
  await answer(flags, (project, options) => project.profile(options), profileLines);
}

export async function symbols(given: string | undefined, flags: AnswerFlags): Promise<void> {
  const find: Question<Definition[]> = async (project, options) => {
    const isThere = given !== undefined && existsSync(resolve(project.workspace.root, given));
    const isPath = flags.in === undefined && (given?.includes('/') || (isThere && given.includes('.')));
    const named = isPath ? [] : await project.symbols({ name: given, in: flags.in }, options);
    // A bare word is a symbol before it is a folder.
    return isPath || (isThere && !flags.in && named.length === 0)
      ? project.symbols({ in: given }, options)
      : named;
  };
  await answer(flags, find, (found) => orElse(found.map(definitionLine), 'No symbols found.'));
}

export async function refs(name: string, flags: AnswerFlags): Promise<void> {
  await answer(flags, (project, options) => project.references({ name, in: flags.in }, options), useLines);
}

export async function impact(name: string, flags: AnswerFlags & { mermaid?: boolean }): Promise<void> {
  const query = { name, in: flags.in };
  if (flags.mermaid)
    await answer(
      flags,
      (project, options) => drawImpact(project, query, options),
      (lines) => lines,
    );
  else
    await answer(
      flags,
      (project, options) => project.impact(query, options),
      (found) => impactLines(name, found),
    );
}

export async function trace(name: string, flags: AnswerFlags): Promise<void> {
  await answer(
    flags,
    (project, options) => project.trace({ name, in: flags.in }, options),
    (found) => traceLines(name, found),
  );
}

export async function dead(flags: AnswerFlags): Promise<void> {
  await answer(flags, (project, options) => project.deadCode(options), deadLines);
}

export async function duplicates(
  flags: AnswerFlags & { minTokens?: number; dryRun?: boolean; scope?: string[] },
): Promise<void> {
  if (flags.in ?? flags.dryRun ?? flags.scope)
    throw new ConfigError('--in, --dry-run and --scope go with --merge.');
  const { minTokens } = flags;
  await answer(flags, (project, options) => project.duplicates({ minTokens }, options), duplicateLines);
}

const MARKS: Record<Match, string> = { exact: '', name: '  (by name alone)', text: '  (by search alone)' };

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)] : [];
}

function orElse(lines: string[], nothing: string): string[] {
  return lines.length > 0 ? lines : [nothing];
}

function tally(counts: Iterable<readonly [string, number]>): string {
  const sorted = [...counts].sort(([, a], [, b]) => b - a);
  return sorted.map(([name, count]) => `${name} ${count}`).join(', ') || 'none';
}

function definitionLine({ path, line, kind, name, match }: Definition): string {
  return `${path}:${line}  ${kind} ${name}${MARKS[match]}`;
}

function profileLines({ root, files, languages, imports, packages, changes = [] }: Profile): string[] {
  const kinds = [...Map.groupBy(files, ({ kind }) => kind)].map(([kind, all]) => [kind, all.length] as const);
  const commands = packages.flatMap(({ directory, source, build, test }) =>
    [build, test].flatMap((command) => (command ? `${directory}: ${command}  (from ${source})` : [])),
  );
  return [
    `Folder     ${root}`,
    `Files      ${tally(kinds)}`,
    `Languages  ${tally(Object.entries(languages))}`,
    `Imports    ${Object.values(imports).flat().length} between the project's files`,
    ...orElse(section('Build and test commands', commands), 'No build or test command was found.'),
    ...section(
      'Too large to read',
      files.filter(({ oversized }) => oversized).map(({ path }) => path),
    ),
    ...section(
      'Uncommitted',
      changes.map(({ path, status }) => `${status.padEnd(8)} ${path}`),
    ),
  ];
}

function useLines({ definitions, references }: References): string[] {
  const uses = references.map(
    ({ path, line, column, role, text, match }) =>
      `${path}:${line}:${column}  ${role}  ${text}${MARKS[match]}`,
  );
  return [
    ...section('Defined', definitions.map(definitionLine)),
    ...orElse(section('Used', uses), 'Nothing uses it.'),
  ];
}

function impactLines(target: string, impact: Impact): string[] {
  const lines = dependentsByKind(impact).flatMap(({ title, paths }) => section(title, paths));
  return [...orElse(lines, `No other file depends on ${target}.`), ...(impact.note ? [impact.note] : [])];
}

function traceLines(symbol: string, { paths, truncated }: Trace): string[] {
  const lines = paths
    .filter((steps) => steps.length > 1)
    .map((steps) =>
      steps
        .map(({ name, path, line, match }) => `${name} (${path}:${line})${MARKS[match].slice(1)}`)
        .join(' → '),
    );
  return [
    ...orElse(lines, `Nothing calls ${symbol}.`),
    ...(truncated ? ['There are more paths than these.'] : []),
  ];
}

function deadLines(symbols: readonly DeadSymbol[]): string[] {
  return orElse(
    symbols.map((symbol) => `${definitionLine(symbol)}: ${symbol.reason}`),
    'No dead code found.',
  );
}

function duplicateLines(duplicates: readonly Duplicate[]): string[] {
  const marked = (sign: string, text: string): string[] =>
    text ? text.split('\n').map((line) => `      ${sign} ${line}`) : [];
  const lines = duplicates.flatMap(({ identical, reason, copies }) => [
    '',
    `${identical ? 'Identical' : 'Near copies'}. ${reason}`,
    ...copies.flatMap((copy) => [
      `  ${definitionLine(copy)}`,
      ...copy.differences.flatMap(({ line, text, instead }) => [
        `    line ${line}`,
        ...marked('-', instead),
        ...marked('+', text),
      ]),
    ]),
  ]);
  return orElse(lines.slice(1), 'No duplicated logic found.');
}
