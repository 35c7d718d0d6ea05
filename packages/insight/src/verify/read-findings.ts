import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type { Finding } from '@kerf/schema';
import { stemOf, type Tree } from '../files/tree.ts';

const MAX_LINE_CHARS = 500;
const MAX_MESSAGE_CHARS = 300;
const LINES_TO_MESSAGE = 40;

/** `a.c:1:2: text`, `a.ts(1,2): text` and Maven's `A.java:[1,2] text`. */
const DIAGNOSTIC =
  /^\s*(?:\[ERROR\] |e: |vet: )?(\S.*?\.\w+)(?::(\d+)(?::\d+)?(?::| -)|\((\d+),\d+\):|:\[(\d+),\d+\]) +(\S.*)$/;
/** A place under its message: a stack frame, or the arrow of rustc and its like. */
const BELOW_MESSAGE =
  /^\s*(?:at [^(]*\(|at (?:async )?|❯ (?:\S+ )??|--> |==> |╭─\[ ?|[^\s(]+ \()(.+?\.\w+):(\d+)/;
/** A place above its message: a Python frame, a Rust panic, or the head of an error in Node. */
const ABOVE_MESSAGE =
  /^\s*(?:\*\*\* +)?File "(.+)", line (\d+)|panicked at (.+?):(\d+)|^((?:file:\/)?\/.+\.\w+):(\d+)$/;
const MESSAGE =
  /^\s*(?:E +|Sorry: |\[ERROR\] )?((?:[\w.$]*(?:Error|Exception)\b|error\b|panic:|warning\b|note:|help:).*)$/;
const NO_FAULT = /^(warning|note|help|info)\b|^in \S+$/i;

/** The places in the project that a failed command's output points at. `root` is where the project was then. */
export function readFindings(output: string, tree: Tree, root: string, directory: string): Finding[] {
  const lines = output.split('\n').map((line) => line.slice(0, MAX_LINE_CHARS));
  const found = new Map<string, Finding>();
  function add(written: string, line: string | undefined, text: string): boolean {
    const path = projectPath(written, tree, root, directory);
    const message = text.replaceAll(`${root}/`, '').trim().slice(0, MAX_MESSAGE_CHARS);
    if (path && !NO_FAULT.test(message))
      found.set(`${path}:${line} ${message}`, { path, line: Number(line), message });
    return path !== undefined;
  }

  /** The last message, until a frame in the project has been found for it. */
  let message: string | undefined;
  for (const [index, line] of lines.entries()) {
    const [file, number, text] = groupsOf(DIAGNOSTIC, line);
    // pytest names only the class there, and has given the message before.
    if (file && text && add(file, number, /^\w+(Error|Exception)$/.test(text) ? (message ?? text) : text))
      continue;
    const [frame, frameLine] = groupsOf(BELOW_MESSAGE, line);
    const [head, headLine] = groupsOf(ABOVE_MESSAGE, line);
    if (frame) {
      if (message && add(frame, frameLine, message)) message = undefined;
    } else if (head) {
      const following = lines.slice(index + 1, index + LINES_TO_MESSAGE);
      const said = line.includes('panicked at') ? following[0] : messageAfter(following);
      if (said) add(head, headLine, said);
    } else if (/^E +\S/.test(line) && !lines[index - 1]?.startsWith('E ')) message = line.slice(1);
    else if (line.startsWith('  ● ')) message = line.slice(4);
    else if (/^\s*error: \|-?$/.test(line)) message = lines[index + 1];
    else message = MESSAGE.exec(line)?.[1] ?? message;
  }
  return [...found.values()];

  /** Only the innermost of a traceback's frames in the project gets the message. */
  function messageAfter(following: string[]): string | undefined {
    for (const line of following) {
      const [inner] = groupsOf(ABOVE_MESSAGE, line);
      if (inner && projectPath(inner, tree, root, directory)) return undefined;
      const said = MESSAGE.exec(line)?.[1];
      if (said) return said;
    }
    return undefined;
  }
}

function groupsOf(pattern: RegExp, line: string): string[] {
  return pattern.exec(line)?.slice(1).filter(Boolean) ?? [];
}

/** Resolves a path that a tool printed: from the root, from its own folder, as a URL, or as a bare file name. */
function projectPath(written: string, tree: Tree, root: string, directory: string): string | undefined {
  const path = written.startsWith('file:') ? percentDecode(written.replace(/^file:\/\//, '')) : written;
  const exact = [directory, '.']
    .map((folder) => posix.relative(root, posix.resolve(root, folder, path)))
    .find(tree.has);
  if (exact || posix.isAbsolute(path)) return exact;
  const fitting = tree.withStem(stemOf(path)).filter((each) => each.endsWith(`/${path}`));
  return fitting.length === 1 ? fitting[0] : undefined;
}
