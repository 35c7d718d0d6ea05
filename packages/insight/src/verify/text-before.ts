import { decodeText } from '@kerf/sandbox/files';
import { memoize } from '../memoize.ts';
import type { VerifyOptions } from '../project/project.ts';

/** A changed file's text before the change, or `undefined` when it had none. */
export type TextBefore = (path: string) => Promise<string | undefined>;

export function asText(readBefore: NonNullable<VerifyOptions['readBefore']>): TextBefore {
  return memoize(async (path: string) => {
    const bytes = await readBefore(path);
    return bytes && decodeText(bytes)?.text;
  });
}
