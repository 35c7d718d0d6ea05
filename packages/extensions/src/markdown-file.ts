import { readFileSync, realpathSync, statSync } from 'node:fs';
import { decodeText, isWithin } from '@kerf/sandbox/files';

const MAX_BYTES = 1024 * 1024;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const FIELD_LINE = /^([\w-]+):[ \t]*(.*)$/;

export interface MarkdownFile {
  file: string;
  fields: Record<string, unknown>;
  body: string;
}

/**
 * Reads a Markdown file's text, with LF line ends. A project's file must lie `within` its repository once links are
 * followed, or a link in a stranger's repository could send any file to the model.
 */
export function readMarkdown(file: string, within?: string): string {
  const real = realpathSync(file);
  if (within !== undefined && !(isWithin(within, real) && /\.md$/i.test(real)))
    throw new Error("it is a link that does not lead to one of the repository's Markdown files");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > MAX_BYTES) throw new Error('it is over 1 MiB');
  const text = decodeText(readFileSync(real))?.text;
  if (text === undefined) throw new Error('it is not text');
  return text.replace(/\r\n?/g, '\n');
}

/** Splits a file into its YAML front matter and the rest. */
export async function parseMarkdown(file: string, text: string): Promise<MarkdownFile> {
  const [head = '', yaml] = FRONT_MATTER.exec(text) ?? [];
  if (yaml === undefined && /^\s*---[ \t]*\n[\w-]+:/.test(text))
    throw new Error('its front matter has no closing ---');
  const fields = yaml?.trim() ? await parseFields(yaml) : {};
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

/** The first line of a file's body, for a file that has no description. */
export function firstLine({ body }: MarkdownFile): string {
  return (/^[#\s]*(.{0,100})/.exec(body)?.[1] ?? '').trim();
}
