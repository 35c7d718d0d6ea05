import { untilAborted } from '@kerf/schema/async';
import { messageOf } from '@kerf/schema/text';
import { memoize } from '../memoize.ts';
import type { Compiler } from './compiler.ts';
import type { View } from './view.ts';

/** A path outside the root, the address of a class in a jar, or an installed package's file. */
export const DEPENDENCY: RegExp = /^\/|^\w+:|(^|\/)(node_modules|site-packages|vendor)\//;

/** The compiler for a file, if there is one. A compiler that fails knows nothing, and `signal` ends the wait for it. */
export async function compilerOf(
  { memory, options, tree }: View,
  path: string,
  signal: AbortSignal | undefined = options.signal,
): Promise<Compiler | undefined> {
  const found = await memory.compilerFor?.(memory.workspace, path);
  if (!found) return undefined;
  const ask = async <Answer>(
    question: Promise<Answer>,
    fallback: (why: string) => Answer,
  ): Promise<Answer> => {
    try {
      return await (signal ? untilAborted(question, signal) : question);
    } catch (error) {
      options.signal?.throwIfAborted();
      return fallback(messageOf(error));
    }
  };
  const guarded = (compiler: Compiler): Compiler => ({
    async definitions(place) {
      const [places, { has }] = await Promise.all([ask(compiler.definitions(place), () => []), tree()]);
      // A built file, such as one in `dist`, may be a copy of any symbol of the project's.
      return places.every(({ path }) => has(path) || DEPENDENCY.test(path)) ? places : [];
    },
    describe: (place) => ask(compiler.describe(place), () => undefined),
    rename: (...question) => ask(compiler.rename(...question), (why) => why),
    newErrors: (...question) =>
      ask(compiler.newErrors(...question), (why) => [{ path, line: 1, message: `Not checked. ${why}` }]),
    isInDependencies: memoize((word: string) =>
      ask(compiler.isInDependencies?.(word) ?? Promise.resolve(true), () => true),
    ),
    withTexts: (texts) => guarded(compiler.withTexts?.(texts) ?? compiler),
  });
  return guarded(found);
}
