import { ConfigError } from '@kerf/schema';
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';

/** Reads JSON that may have comments and trailing commas. A fault is named by its line. */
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
