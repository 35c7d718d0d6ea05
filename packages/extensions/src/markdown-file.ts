import { readFileSync, realpathSync, statSync } from 'node:fs';
import { decodeText, isWithin } from '@kerf/sandbox/files';

const MAX_BYTES = 1024 * 1024;
/** The YAML parser takes hundreds of bytes of memory for each character of some texts. */
const FRONT_MATTER_MAX_CHARS = 32 * 1024;
/** Every name goes to the model with each request. */
const NAME_MAX_CHARS = 128;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const FIELD_LINE = /^([\w-]+):[ \t]*(.*)$/;

export interface MarkdownFile {
  file: string;
  fields: Record<string, unknown>;
  body: string;
}

/**
 * Reads a Markdown file's text. A project's file must lie `within` its repository once links are
 * followed, or a link in a stranger's repository could send any file to the model.
 */
export function readMarkdown(file: string, within?: string): string {
  const real = realpathSync(file);
  if (within !== undefined && !(isWithin(within, real) && /\.md$/i.test(real)))
    throw new Error("it is a link that does not lead to one of the repository's Markdown files");
  return readText(real);
}

/** Reads a text file of up to 1 MiB, with LF line ends. */
export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error('it is over 1 MiB');
  const text = decodeText(readFileSync(file))?.text;
  if (text === undefined) throw new Error('it is not text');
  return text.replace(/\r\n?/g, '\n');
}

/** Splits a file into its YAML front matter and the rest. */
export async function parseMarkdown(file: string, text: string): Promise<MarkdownFile> {
  const [head = '', yaml] = FRONT_MATTER.exec(text) ?? [];
  if (yaml === undefined && /^\s*---[ \t]*\n[\w-]+:/.test(text))
    throw new Error('its front matter has no closing ---');
  if (head.length > FRONT_MATTER_MAX_CHARS) throw new Error('its front matter is over 32,768 characters');
  // Text that is copied from a web page has no-break spaces, which YAML does not take for spaces.
  const fields = yaml?.trim() ? await parseFields(yaml.replaceAll('\u00A0', ' ')) : {};
  return { file, fields, body: text.slice(head.length).trim() };
}

async function parseFields(yaml: string): Promise<Record<string, unknown>> {
  const { parseDocument } = await import('yaml');
  const parse = (text: string): ReturnType<typeof parseDocument> =>
    parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
  const strict = parse(yaml);
  const document = strict.errors.length > 0 ? parse(quoteValues(yaml)) : strict;
  const fields: unknown = document.errors.length > 0 ? undefined : (document.toJS() ?? {});
  if (typeof fields === 'object' && !Array.isArray(fields)) return fields as Record<string, unknown>;
  throw new Error(
    `its front matter is not valid YAML: ${strict.errors[0]?.message.split('\n')[0] ?? 'it has no fields'}`,
  );
}

/** Other agents accept prose such as `description: Use when: …`, which YAML does not, so many files have it. */
function quoteValues(yaml: string): string {
  // A description often quotes a dialogue, whose lines look like fields.
  const entries = yaml.split(/\n(?!user:|assistant:)(?=[a-z][\w-]*:(?:\s|$))/);
  const quoted = entries.map((entry) => {
    const [first = '', ...more] = entry.trimEnd().split('\n');
    const [, key, value = ''] = FIELD_LINE.exec(first) ?? [];
    const isProse = key === 'description' || key === 'argument-hint';
    if (!isProse || /^([|>][+-]?|"[^"]*"|'[^']*')$/.test(value.trim())) return entry;
    return `${key}: ${JSON.stringify([value, ...more].join('\n').trim())}`;
  });
  return quoted.join('\n');
}

/** A field as one line of text. `argument-hint: [file]` is a list to YAML, though it is meant as text. */
export function textField({ fields }: MarkdownFile, key: string): string | undefined {
  const value = fields[key];
  const text = Array.isArray(value) ? `[${value.join(', ')}]` : value;
  return typeof text === 'string' ? text.replace(/\s+/g, ' ').trim() || undefined : undefined;
}

/** A field that is true or false, in any of YAML's spellings. Any other value is an error, as it may mean either. */
export function booleanField(markdown: MarkdownFile, key: string): boolean | undefined {
  const text = textField(markdown, key);
  if (text === undefined) return undefined;
  if (/^(true|yes|on)$/i.test(text)) return true;
  if (/^(false|no|off)$/i.test(text)) return false;
  throw new Error(`its ${key} must be true or false`);
}

/** The name that a file gives itself, or else `fallback`, as one word. */
export function nameOf(markdown: MarkdownFile, fallback: string): string {
  const name = (textField(markdown, 'name') ?? fallback).replaceAll(' ', '-');
  if (name.length > NAME_MAX_CHARS) throw new Error(`its name is over ${NAME_MAX_CHARS} characters`);
  return name;
}

/** The first line of a file's body, for a file that has no description. */
export function firstLine({ body }: MarkdownFile): string {
  return (/^[#\s]*(.{0,100})/.exec(body)?.[1] ?? '').trim();
}
