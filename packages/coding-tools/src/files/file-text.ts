import { FILE_MAX_BYTES } from '@kerf/sandbox/files';
import { z } from 'zod';

/** Long enough for the largest file in base64, with line breaks. */
const MAX_CHARS = FILE_MAX_BYTES * 1.5;

/** Input that is a file's text, or a part of it. What no file can hold is refused before any work. */
export const fileText: z.ZodString = z
  .string()
  .refine(
    (text) => text.length <= MAX_CHARS,
    'is too large: the limit for a file is 16 MiB; use a shell command',
  );
