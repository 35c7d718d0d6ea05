import type { ClassifiedRequest } from './intent.ts';

/** Only this much of an error is read. */
const MAX_CHARS = 50_000;
const MAX_LINE_CHARS = 1000;

/** The line that says what went wrong, as compilers and runtimes write it. */
export const HEADLINE: RegExp =
  /(?:\b[\w.]{0,80}(?:Error|Exception)(?: \[\w+\])?|\berror(?: TS\d+|\[E\d+\])?|^panic):\s|\bpanicked at |^(?:vet: )?\S+\.\w+:\d+(?::\d+)?: \S/;
/** How the lines around an error's headline start. Prose does not start this way. */
const OUTPUT =
  /^(?:\s|[>$^~{}✖✗×❯#=]|```|at |Traceback |File "|Node\.js v|npm |Found \d+ error|Require stack|- \/|FAIL|E {2}|Uncaught |Exception in |Caused by|thread '|goroutine |exit status |\S+[:(]\d+|[\w.]*(?:[Ee]rror|Exception|panic|[Ww]arning)(?: \[\w+\]|\[E\d+\]| TS\d+)?: )/;
const ASKS_FOR_FIX =
  /^(?:(?:please )?(?:fix|repair)(?: (?:this|it|the)(?: error| bug| crash)?)?(?: please)?|i(?: get| got|'m getting| am getting| see)(?: this| an)?(?: error)?|请?(?:帮我)?(?:修复|解决)(?:一下)?(?:这个)?(?:错误|报错|问题)?|报错了?)(?:[:：.。!]\s*|$)/i;
const HOLDS_BACK =
  /[?？]\s*$|\b(?:don['’]?t|do not|never|without|no changes?|leave|only|just|but|instead|explain|why|i|we|me|my)\b|不要|别|勿|不用|不能|只|为什么|解释|怎么|[吗呢我你]/im;

/**
 * An error is mended only when it comes alone or with a plain "fix this". Other words may ask for something else, or
 * for no change, so then it is treated as a question.
 */
export function classifyPastedError(request: string): ClassifiedRequest | undefined {
  const lines = request
    .slice(0, MAX_CHARS)
    .split(/\r?\n/)
    .map((line) => line.slice(0, MAX_LINE_CHARS).replace(ASKS_FOR_FIX, ''))
    .filter((line) => line.trim() !== '');
  if (!lines.some((line) => HEADLINE.test(line))) return undefined;
  const isOutput = (line: string, index: number): boolean =>
    OUTPUT.test(line) || /^\s*[\^~]+\s*$/.test(lines[index + 1] ?? '');
  const words = lines.filter((line) => !/^\s+(?:at|File) /.test(line)).join('\n');
  const question =
    request.length > MAX_CHARS ||
    !lines.every(isOutput) ||
    HOLDS_BACK.test(words.replace(/Did you mean[^?\n]*\?|(?<!\w)(['"`])\S*\1|\S*\/\S*/g, ''));
  return { intents: [{ action: 'fixError', text: lines.join('\n') }], question };
}
