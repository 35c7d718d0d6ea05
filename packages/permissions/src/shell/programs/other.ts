import { flag } from '../trace.ts';
import { joinValues, sliceValue, type Value } from '../value.ts';
import { HERE, type Invocation } from './program.ts';
import { commandRunBy, traceProjectScripts } from './project-scripts.ts';
import { remoteEffectOf } from './remote-effects.ts';

const INTERPRETER = /^(node|deno|bun|tsx|python[\d.]*|ruby|perl|php)$/;
const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|php)$|(^|\/)\.?bin\/[\w-]+$/;
const REPORTS_VERSION = /^(node|npm|python[\d.]*|ruby|perl|cargo|rustc|java|gcc|clang|make|tsc)$/;
const REWRITES = /^(--write|--fix|--in-place|-[a-z0]*i(\.\w+)?|-w)$/;
const REWRITER = /^(perl|ruby|prettier|biome|eslint|gofmt|ruff|clang-format)$/;
const DOWNLOADS_TO = /^(curl (-[a-zA-Z]*o|--output)|wget (-[a-z]*O|--output-document))$/;
const OUTPUT_OPTION = /^(-o|--out(put|file|dir|Dir|File)?|--output-(file|dir))$/;

/** Any other program may change anything, and each argument that looks like a path may be read. */
export async function otherProgram(invocation: Invocation): Promise<undefined> {
  const { name, args, command, state, run, use } = invocation;
  if (REPORTS_VERSION.test(name) && args.length === 1 && args[0]?.text === '--version') return;
  command.changes = true;
  use('name', HERE);
  const inner = commandRunBy(invocation);
  if (inner) return void (await run(inner));
  const effect = remoteEffectOf(name, args);
  if (effect) flag(command, effect);
  await traceProjectScripts(invocation);

  const words = args.flatMap(partOption);
  const rewrites = REWRITER.test(name) && words.some(({ text }) => REWRITES.test(text));
  const interprets = INTERPRETER.test(name);
  for (const [index, word] of words.entries()) {
    const before = words[index - 1]?.text ?? '';
    if (word.text.startsWith('-') || /^\w+:\/\//.test(word.text)) continue;
    if (interprets && /^(-[a-z]*[ecE]|-p|-r|--eval|--print)$/.test(before)) use('maybe', pathsInCode(word));
    else if (DOWNLOADS_TO.test(`${name} ${before}`)) use('edit', [word], { destroys: true });
    else if (OUTPUT_OPTION.test(before) && word.text.includes('/')) use('edit', [word]);
    else if (/^[^\n]{1,1024}$/.test(word.text)) {
      use('maybe', [word], { unprinted: interprets && SCRIPT.test(word.text) });
      // A formatter that is given a folder passes over what is ignored.
      if (rewrites) use('edit', [word], { destroys: /^(perl|ruby)$/.test(name) });
    }
  }
  const readsCode = interprets && args.every(({ text }) => text.startsWith('-')) && args.length < 3;
  if (readsCode) use('maybe', pathsInCode(joinValues((await state.input()) ?? [], '\n')));
}

/** `--file=x`, `key=@x` and `file://x` all name `x`. */
function partOption(arg: Value): Value[] {
  const [start = '', option] = /^(?:(-{0,2}[\w.-]+)=)?(?:@|file:\/\/)?/.exec(arg.text) ?? [];
  return [...(option?.startsWith('-') ? [{ text: option }] : []), sliceValue(arg, start.length)];
}

/** Code in another language is not analysed, but paths in its string literals are. */
function pathsInCode({ text }: Value): Value[] {
  return [...text.matchAll(/(?<=['"])[\w./-]{2,200}(?=['"])/g)]
    .filter(([path]) => /\w/.test(path))
    .map(([path]) => ({ text: path }));
}
