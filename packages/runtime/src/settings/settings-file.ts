import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { decodeText } from '@kerf/sandbox/files';
import { ConfigError } from '@kerf/schema';
import { messageOf } from '@kerf/schema/text';
import { parse as parseEnv } from 'dotenv';
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  modify,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import type { Layer } from './layers.ts';

const SETTINGS_MAX_BYTES = 1024 * 1024;

/** A settings file's text, or `undefined` when no file is there: `.env` is often a Python environment's folder. */
export function readSettingsFile(path: string): string | undefined {
  let text: string | undefined;
  try {
    const stat = statSync(path);
    if (!stat.isFile()) return undefined;
    if (stat.size > SETTINGS_MAX_BYTES) throw new Error('it is over 1 MiB');
    text = decodeText(readFileSync(path))?.text;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new ConfigError(`The settings in ${path} can't be read: ${messageOf(error)}.`);
  }
  if (text === undefined) throw new ConfigError(`${path} is not text. Save it as UTF-8.`);
  return text;
}

export function readEnvFile(path: string): Layer | undefined {
  const text = readSettingsFile(path);
  if (text === undefined) return undefined;
  // The default parser takes quadratic time on blank lines, and a repository's file is read before it is trusted.
  return { source: path, base: dirname(path), texts: parseEnv(text, { fast: true }) };
}

/** Reads JSON that may have comments and trailing commas. An error names its line. */
export function parseJSON(path: string, text: string): unknown {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  let json: unknown;
  let repeated: Key | undefined;
  try {
    json = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    repeated = repeatedKey(text);
  } catch {
    throw new ConfigError(`${path} is nested too deeply to be read.`);
  }
  const [error] = errors;
  if (error) {
    const fault = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new ConfigError(`${path} is not valid JSON: ${fault} on line ${lineAt(error.offset)}.`);
  }
  if (!repeated) return json;
  throw new ConfigError(
    `${path} has "${repeated.name}" again on line ${lineAt(repeated.offset)}, which would drop the first. Merge the two.`,
  );
}

interface Key {
  name: string;
  offset: number;
}

function repeatedKey(text: string): Key | undefined {
  const open: Set<string>[] = [];
  let repeated: Key | undefined;
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(name, offset) {
      if (open.at(-1)?.has(name)) repeated ??= { name, offset };
      open.at(-1)?.add(name);
    },
  });
  return repeated;
}

/** Adds variables to the end of an env file, where they win over earlier lines. Only its owner can read it then. */
export function saveVariables(file: string, texts: Record<string, string>): void {
  const lines = Object.entries(texts).map(([name, text]) => `${name}=${quoted(text)}`);
  const content = `${[readSettingsFile(file)?.trimEnd(), ...lines].filter(Boolean).join('\n')}\n`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, content, { mode: 0o600 });
    chmodSync(file, 0o600);
  } catch (error) {
    throw new ConfigError(`The settings can't be saved in ${file}: ${messageOf(error)}.`);
  }
}

/** Sets a value in a JSON file, or removes it for `undefined`, and keeps the file's comments. A new file gets `mode`. */
export function editJSON(file: string, path: string[], value: unknown, mode: number): void {
  const text = readSettingsFile(file) ?? '';
  parseJSON(file, text);
  try {
    const edited = value === undefined ? withoutProperty(text, path) : withProperty(text, path, value);
    parseJSON(file, edited);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const real = existsSync(file) ? realpathSync(file) : undefined;
    const draft = `${real ?? file}.${process.pid}`;
    writeFileSync(draft, text ? edited : `${edited}\n`, { mode, flag: 'wx' });
    if (real) chmodSync(draft, statSync(real).mode);
    renameSync(draft, real ?? file);
  } catch (error) {
    throw new ConfigError(`The settings can't be saved in ${file}: ${messageOf(error)}`);
  }
}

function withProperty(text: string, path: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

/** The library's own removal takes the comments on both sides with it. */
function withoutProperty(text: string, path: string[]): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const property = tree && findNodeAtLocation(tree, path)?.parent;
  if (!property) return text;
  const scanner = createScanner(text, true);
  function commaAfter({ offset, length }: { offset: number; length: number }): number | undefined {
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }
  const previous = property.parent?.children?.findLast(({ offset }) => offset < property.offset);
  const comma = commaAfter(property) ?? (previous && commaAfter(previous));
  const before = text.slice(0, property.offset).trimEnd();
  // The line break that ends a comment must stay.
  const start = before.slice(before.lastIndexOf('\n') + 1).includes('//') ? property.offset : before.length;
  return applyEdits(text, [
    { offset: start, length: property.offset + property.length - start, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
}

function quoted(text: string): string {
  if (/^[\w.:/@+-]*$/.test(text)) return text;
  return text.includes("'") ? `\`${text}\`` : `'${text}'`;
}
