import { posix } from 'node:path';
import type { AskOptions, Project } from '@kerf/insight';
import { decodeText, readMany } from '@kerf/sandbox/files';
import { HEADLINE } from '../classify/pasted-error.ts';
import { code, list, paragraphs, place, referenceLine } from './markdown.ts';

const MAX_PLACES = 3;
const MAX_WORDS = 30;
const MAX_FILES_READ = 200;
const MAX_FILE_BYTES = 1024 * 1024;
/** `a.ts:3`, `a.ts(3,1)` or `"a.py", line 3`. */
const PLACE = /(?<![^\s"'(:])([^\s"'():]+\.\w+)(?::|\(|", line )(\d+)/g;
/** Node names no line for a module that is missing. */
const IMPORTER = /(?:imported from |Require stack:\s+- )(\S+)/;
const INSTALLED = /(^|\/)(node_modules|(site|dist)-packages|lib\/python[\d.]+)\//;

interface Place {
  path: string;
  line: number;
}

/** Finds where an error comes from, the symbol that contains that place, and its callers. */
export async function locateError(project: Project, error: string, options: AskOptions): Promise<string> {
  const files = await project.files(options);
  const named = namedPlace(error, files);
  const importer = namedPlace(`${IMPORTER.exec(error)?.[1]}:1`, files);
  if (importer && !named) return `The error is in ${code(importer.path)}.`;
  const places = named ? [named] : await placesByWords(project, error, options);
  const parts: string[] = [];
  for (const found of places) {
    const symbol = await project.symbolAt(found.path, found.line, options);
    const head = `${named ? 'The error is at' : "The error's words are at"} ${place(found)}`;
    parts.push(`${head}${symbol ? `, in the ${symbol.kind} ${code(symbol.name)}` : ''}.`);
    if (!symbol) continue;
    const { references } = await project.references(
      { name: symbol.name, in: `${symbol.path}:${symbol.line}` },
      options,
    );
    const callers = references.filter(({ role }) => role === 'call' || role === 'value');
    parts.push(list('Its callers', callers.map(referenceLine)) || 'Nothing in the project calls it.');
  }
  return paragraphs(...parts) || 'The error names no file of this project, and no file holds its words.';
}

/** The innermost frame in the project. Its path may be from another machine, so it is matched by its end. */
function namedPlace(error: string, files: readonly string[]): Place | undefined {
  const byName = Map.groupBy(files, (file) => posix.basename(file));
  const frames = [...error.matchAll(PLACE)];
  for (const [, written = '', line] of error.includes('most recent call last') ? frames.reverse() : frames) {
    const path = `/${posix.normalize(written.replaceAll('\\', '/'))}`;
    const namesakes = INSTALLED.test(path) ? [] : (byName.get(posix.basename(path)) ?? []);
    const [longest] = namesakes
      .filter((file) => path.endsWith(`/${file}`))
      .sort((a, b) => b.length - a.length);
    const endings = namesakes.filter((file) => file.endsWith(path));
    const found = longest ?? (endings.length === 1 ? endings[0] : undefined);
    if (found) return { path: found, line: Number(line) };
  }
  return undefined;
}

/** The lines of code that hold the most of the message: its pairs of words, and the names in it. */
async function placesByWords(project: Project, error: string, options: AskOptions): Promise<Place[]> {
  const headline = error.split('\n').find((line) => HEADLINE.test(line)) ?? '';
  const words = headline.replace(HEADLINE, '').trim().split(/\s+/).slice(0, MAX_WORDS);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  const names =
    words.join(' ').match(/(?<=['"`])[\w$]{3,}(?=['"`])|\b[a-z]+[A-Z_]\w*|\p{sc=Han}{3,}/gu) ?? [];
  const clues = [...pairs.filter((pair) => pair.length > 7), ...names];
  const paths = (await project.filesMentioning(clues, options))
    .filter((path) => !/\.(md|txt|log|lock)$/.test(path) && options.mayRead?.(path) !== false)
    .slice(0, MAX_FILES_READ);
  const contents = await readMany(project.workspace, paths, { maxBytes: MAX_FILE_BYTES });
  const scored = paths.flatMap((path, file) => {
    const bytes = contents[file];
    return ((bytes && decodeText(bytes)?.text.split('\n')) ?? []).flatMap((text, index) => {
      const score = clues.filter((clue) => text.includes(clue)).length;
      return score > 0 ? { path, line: index + 1, score } : [];
    });
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => score === scored[0]?.score).slice(0, MAX_PLACES);
}
