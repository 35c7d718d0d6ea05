import { callback, TIMER_MAX_MS } from '@kerf/schema/parse';
import { z } from 'zod';
import type { CompilerFor } from './compiler.ts';
import type { ProjectOptions } from './project.ts';

const MEBIBYTE = 1024 * 1024;

/** Validates `ProjectOptions`, for a factory that takes them among its own. */
export const projectOptionsSchema: z.ZodType<ProjectOptions & { maxFileBytes: number }> = z.strictObject({
  cacheDirectory: z.string().min(1).optional(),
  maxFileBytes: z
    .int()
    .min(1)
    .max(16 * MEBIBYTE)
    .default(MEBIBYTE),
  commands: z
    .strictObject({ build: z.string().min(1).optional(), test: z.string().min(1).optional() })
    .optional(),
  compilerFor: callback<CompilerFor>().optional(),
  verifyTimeoutMs: z.int().min(1).max(TIMER_MAX_MS).optional(),
});
